import { type _Object, paginateListObjectsV2, S3Client } from "@aws-sdk/client-s3";
import { clientSettings } from "./client.ts";

let client: S3Client | undefined;

export function s3(): S3Client {
  client ??= new S3Client({
    ...clientSettings(),
    followRegionRedirects: true,
    // TLS guards the transfer. The SDK's own checksums cost CPU time, and emulators refuse them.
    requestChecksumCalculation: "WHEN_REQUIRED",
    responseChecksumValidation: "WHEN_REQUIRED",
  });
  return client;
}

export async function listObjects(Bucket: string, Prefix: string): Promise<Required<_Object>[]> {
  const pages: _Object[][] = [];
  for await (const page of paginateListObjectsV2({ client: s3() }, { Bucket, Prefix })) pages.push(page.Contents ?? []);
  return pages.flat() as Required<_Object>[];
}

/** HTTP counts the last byte in. With no `end`, the range runs to the end of the object. */
export function rangeHeader({ start, end }: { start: number; end?: number }): string {
  return `bytes=${start}-${end === undefined ? "" : end - 1}`;
}
