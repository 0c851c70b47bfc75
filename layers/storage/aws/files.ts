import { Readable } from "node:stream";
import { GetObjectCommand } from "@aws-sdk/client-s3";
import { InputError, NotFoundError } from "../../core/errors.ts";
import type { ByteRange, Files, InputFile } from "../ports.ts";
import { hasName, withSetupAdvice } from "./client.ts";
import { listObjects, rangeHeader, s3 } from "./s3.ts";
import { parseS3Url } from "./url.ts";

/** S3 takes 10,000 parts, so a written file may reach 160 GB. */
const PART_BYTES = 16 << 20;

/** The user's files in S3, named by `s3://` URLs. */
export class S3Files implements Files {
  async list(location: string): Promise<InputFile[]> {
    const { bucket, key } = parseS3Url(location);
    const folder = key === "" || key.endsWith("/") ? key : `${key}/`;
    const objects = await listObjects(bucket, key).catch(rethrowFor(location));
    // The console makes a folder by writing an empty object whose name ends in a slash.
    const files = objects.filter(({ Key }) => !Key.endsWith("/"));
    const named = files.filter(({ Key }) => Key === key);
    const chosen = named.length > 0 ? named : files.filter(({ Key }) => Key.startsWith(folder));
    if (chosen.length === 0) throw nothingAt(location);
    return chosen
      .map(({ Key, Size, ETag }) => ({ location: `s3://${bucket}/${Key}`, size: Size, stamp: ETag }))
      .sort((first, second) => (folderByFolder(first) < folderByFolder(second) ? -1 : 1));
  }

  async open(location: string, range?: ByteRange): Promise<Readable> {
    return Readable.from(download(location, range), { objectMode: false });
  }

  async write(location: string, content: AsyncIterable<Uint8Array | string>): Promise<void> {
    const { bucket, key } = parseS3Url(location);
    if (key === "" || key.endsWith("/")) throw new InputError(`${location} is a folder: add a file name to it.`);
    const { Upload } = await import("@aws-sdk/lib-storage");
    const params = { Bucket: bucket, Key: key, Body: Readable.from(content, { objectMode: false }) };
    await new Upload({ client: s3(), params, partSize: PART_BYTES }).done().catch(rethrowFor(location));
  }
}

/** Sorts as a walk through local folders does, so that a corpus has one order wherever it lies. */
function folderByFolder({ location }: InputFile): string {
  return location.replaceAll("/", "\0");
}

/** A download of many gigabytes outlives its connection, so it goes on from where it broke off. */
async function* download(location: string, range?: ByteRange): AsyncGenerator<Uint8Array> {
  const { bucket, key } = parseS3Url(location);
  let position = range?.start ?? 0;
  let IfMatch: string | undefined;
  for (;;) {
    const start = position;
    const Range = range || start > 0 ? rangeHeader({ start, end: range?.end }) : undefined;
    const request = new GetObjectCommand({ Bucket: bucket, Key: key, Range, IfMatch });
    const { Body, ETag } = await s3().send(request).catch(rethrowFor(location));
    IfMatch = ETag;
    try {
      for await (const chunk of Body as Readable) {
        position += chunk.length;
        yield chunk;
      }
      return;
    } catch (error) {
      const brokeOff = (error as NodeJS.ErrnoException).code === "ECONNRESET" || hasName(error, "TimeoutError");
      if (!brokeOff || position === start) throw error;
    }
  }
}

function nothingAt(location: string): InputError {
  return new NotFoundError(`There is no file or folder at ${location}.`);
}

function rethrowFor(location: string): (error: unknown) => never {
  return (error) => {
    if (hasName(error, "NoSuchKey")) throw nothingAt(location);
    if (hasName(error, "NoSuchBucket")) throw new InputError(`The bucket of ${location} does not exist.`);
    if (hasName(error, "PreconditionFailed")) throw new InputError(`${location} changed while it was being read.`);
    if (hasName(error, "InvalidObjectState")) throw new InputError(`${location} is archived: restore it first.`);
    if (hasName(error, "AccessDenied")) {
      throw new InputError(`S3 denies access to ${location}: check the policies of its bucket and its KMS key.`);
    }
    throw withSetupAdvice(error);
  };
}
