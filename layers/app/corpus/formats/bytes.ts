import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { InputError } from "../../../core/errors.ts";
import type { ByteRange, Files } from "../../../storage/ports.ts";
import { FREELY_EXPANDED_BYTES, MAX_EXPANSION } from "../limits.ts";

/** Strings this short stay in the young generation, where they cost next to nothing to collect. */
const PIECE_BYTES = 60_000;

/** Reads from the start of a stream until there is enough, and gives that start and the whole stream again. */
export async function peek<Chunk>(
  stream: AsyncIterable<Chunk>,
  isEnough: (start: Chunk[]) => boolean,
): Promise<[start: Chunk[], whole: AsyncIterable<Chunk>]> {
  const iterator = stream[Symbol.asyncIterator]();
  const start: Chunk[] = [];
  for (let next = await iterator.next(); !next.done; next = await iterator.next()) {
    start.push(next.value);
    if (isEnough(start)) break;
  }
  async function* whole() {
    try {
      yield* start;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return [start, whole()];
}

export async function readRange(files: Files, location: string, range: ByteRange): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  if (range.end > range.start) for await (const chunk of await files.open(location, range)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

export function checkExpansion(file: string, compressedBytes: number, expandedBytes: number): void {
  if (expandedBytes > Math.max(FREELY_EXPANDED_BYTES, compressedBytes * MAX_EXPANSION)) {
    throw new InputError(
      `${file} expands to over ${MAX_EXPANSION} times its size; if it is sound, decompress it first.`,
    );
  }
}

export async function* gunzip(bytes: AsyncIterable<Uint8Array>, file: string): AsyncIterable<Uint8Array> {
  // Room for several chunks lets zlib's thread work ahead while this one parses.
  const inflater = createGunzip({ chunkSize: 1 << 20, readableHighWaterMark: 4 << 20 } as object);
  let expandedBytes = 0;
  try {
    for await (const chunk of pipeline(bytes, inflater, () => {})) {
      expandedBytes += chunk.length;
      checkExpansion(file, inflater.bytesWritten, expandedBytes);
      yield chunk;
    }
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.startsWith("Z_")) throw error;
    throw new InputError(`${file} is a damaged or unfinished gzip file; copy or download it again.`);
  }
}

/** A decoder for a file that starts with these bytes. Call it with nothing at the end of the file. */
export function decoderFor(start: Uint8Array, file: string, encoding = "utf-8"): (bytes?: Uint8Array) => string {
  const name = getBOMEncoding(start) ?? encoding;
  let decoder: InstanceType<typeof TextDecoder>;
  try {
    decoder = new TextDecoder(name, { fatal: true });
  } catch {
    throw new InputError(`There is no encoding "${name}"; give --encoding one such as windows-1252 or shift_jis.`);
  }
  return (bytes) => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw notText(file, name);
    }
  };
}

export function notText(file: string, encoding = "utf-8"): InputError {
  return new InputError(
    `${file} is not ${encoding.toUpperCase()} text; save it as UTF-8, or name its encoding, as in --encoding windows-1252.`,
  );
}

export async function* decode(bytes: AsyncIterable<Uint8Array>, decoder: (bytes?: Uint8Array) => string) {
  for await (const chunk of bytes) {
    for (let start = 0; start < chunk.length; start += PIECE_BYTES) {
      yield decoder(chunk.subarray(start, start + PIECE_BYTES));
    }
  }
  yield decoder();
}
