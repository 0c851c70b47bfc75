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

/** Removes what killed processes were writing in a folder. */
export async function removeAbandonedWrites(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const pid = /^\..*\.(\d+)\.[\da-f-]{36}\.tmp$/.exec(name)?.[1];
    if (pid !== undefined && !isProcessAlive(Number(pid))) await rm(join(folder, name), { force: true });
  }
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
  // An editor's lock is often a hidden link to nothing.
  const ignoreIfHidden = (name: string) => (error: unknown) => (name.startsWith(".") ? [] : Promise.reject(error));
  for (const name of (await readdir(path)).sort())
    files.push(await listFiles(join(path, name)).catch(ignoreIfHidden(name)));
  return files.flat();
}

/** As the user typed it, unless what is missing lies within it. */
function missingPath(location: string, error: unknown): string {
  const { path = location } = error as NodeJS.ErrnoException;
  return path === resolve(location) ? location : path;
}

export const localFiles: Files = {
  async list(location) {
    try {
      return await listFiles(resolve(location));
    } catch (error) {
      throw isMissing(error) ? new InputError(`There is no file or folder at ${missingPath(location, error)}.`) : error;
    }
  },

  async open(location, range) {
    return createReadStream(location, { start: range?.start, end: range && range.end - 1, highWaterMark: 1 << 20 });
  },

  async write(location, content) {
    await removeAbandonedWrites(dirname(resolve(location)));
    await writeWhole(resolve(location), content, { flush: true });
  },
};
