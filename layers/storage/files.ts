import { localFiles } from "./local/files.ts";
import type { Files } from "./ports.ts";

export function isS3Url(location: string): boolean {
  return location.startsWith("s3://");
}

let s3Files: Promise<Files> | undefined;

async function filesAt(location: string): Promise<Files> {
  if (!isS3Url(location)) return localFiles;
  s3Files ??= import("./aws/files.ts").then(({ S3Files }) => new S3Files());
  return s3Files;
}

/** Files on this machine or in S3. The AWS client loads with the first `s3://` location. */
export const userFiles: Files = {
  list: async (location) => (await filesAt(location)).list(location),
  open: async (location, range) => (await filesAt(location)).open(location, range),
  write: async (location, content) => (await filesAt(location)).write(location, content),
};
