import { InputError } from "../../core/errors.ts";

/** As in the AWS CLI, the key is taken as typed: `%`, `?` and `#` are ordinary characters. */
export function parseS3Url(url: string): { bucket: string; key: string } {
  const match = /^s3:\/\/([^/]{3,})(?:\/(.*))?$/s.exec(url);
  if (!match) throw new InputError(`${url} is not an S3 location: write it as s3://BUCKET/PATH.`);
  return { bucket: match[1], key: match[2] ?? "" };
}
