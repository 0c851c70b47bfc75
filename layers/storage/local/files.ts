import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { mkdir, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../../core/errors.ts";
import type { Files, InputFile } from "../ports.ts";

export function isMissing(error: unknown): boolean {
  const { code } = error as NodeJS.ErrnoException;
  return code === "ENOENT" || code === "ENOTDIR";
}

export function isProcessAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Whether a file name is that of a write which its process never finished. */
export function isAbandonedWrite(name: string): boolean {
  const pid = /^\..*\.(\d+)\.[\w-]+\.tmp$/.exec(name)?.[1];
  return pid !== undefined && !isProcessAlive(Number(pid));
}

/** Writes beside `path` under a hidden name, then renames, so that no reader ever sees part of the file. */
export async function writeWhole(
  path: string,
  content: Uint8Array | AsyncIterable<Uint8Array | string>,
  { flush }: { flush: boolean },
): Promise<void> {
  const temporary = join(dirname(path), `.${basename(path)}.${process.pid}.${randomUUID()}.tmp`);
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(temporary, content, { flush });
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}

async function listFiles(path: string): Promise<InputFile[]> {
  const status = await stat(path);
  if (!status.isDirectory()) return [{ location: path, size: status.size, stamp: String(status.mtimeMs) }];
  const files: InputFile[][] = [];
  for (const name of (await readdir(path)).sort()) files.push(await listFiles(join(path, name)));
  return files.flat();
}

export const localFiles: Files = {
  async list(location) {
    try {
      return await listFiles(resolve(location));
    } catch (error) {
      throw isMissing(error) ? new InputError(`There is no file or folder at ${location}.`) : error;
    }
  },

  async open(location, range) {
    return createReadStream(location, { start: range?.start, end: range && range.end - 1, highWaterMark: 1 << 20 });
  },

  write: (location, content) => writeWhole(resolve(location), content, { flush: true }),
};
