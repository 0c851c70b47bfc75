import { DeleteObjectsCommand, GetObjectCommand, PutObjectCommand } from "@aws-sdk/client-s3";
import { checkedObjectKey } from "../limits.ts";
import type { ByteRange, Objects } from "../ports.ts";
import { hasName, inGroupsOf } from "./client.ts";
import { listObjects, rangeHeader, s3 } from "./s3.ts";

const MAX_KEYS_PER_DELETE = 1000;

/** Objects in one S3 bucket. */
export class S3Objects implements Objects {
  constructor(private readonly bucket: string) {}

  async get(key: string, range?: ByteRange): Promise<Uint8Array | undefined> {
    const request = { Bucket: this.bucket, Key: checkedObjectKey(key), Range: range && rangeHeader(range) };
    try {
      const { Body, ContentLength } = await s3().send(new GetObjectCommand(request));
      // A buffer of its own, so that typed arrays can be laid over it at any aligned offset.
      const bytes = new Uint8Array(ContentLength ?? 0);
      let filled = 0;
      for await (const chunk of Body as AsyncIterable<Uint8Array>) {
        bytes.set(chunk, filled);
        filled += chunk.length;
      }
      return bytes;
    } catch (error) {
      if (hasName(error, "NoSuchKey")) return undefined;
      if (hasName(error, "InvalidRange")) return new Uint8Array();
      throw error;
    }
  }

  async put(key: string, bytes: Uint8Array): Promise<void> {
    await s3().send(new PutObjectCommand({ Bucket: this.bucket, Key: checkedObjectKey(key), Body: bytes }));
  }

  async list(folder: string): Promise<string[]> {
    return (await listObjects(this.bucket, checkedObjectKey(folder))).map(({ Key }) => Key).sort();
  }

  async delete(keys: string[]): Promise<void> {
    for (const group of inGroupsOf(MAX_KEYS_PER_DELETE, keys)) {
      const Objects = group.map((key) => ({ Key: checkedObjectKey(key) }));
      const command = new DeleteObjectsCommand({ Bucket: this.bucket, Delete: { Objects, Quiet: true } });
      // A reply of 200 may still list keys that were not deleted.
      const [failure] = (await s3().send(command)).Errors ?? [];
      if (failure) throw new Error(`S3 did not delete ${failure.Key}: ${failure.Code}.`);
    }
  }
}
