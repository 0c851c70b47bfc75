import { userFiles } from "../files.ts";
import type { Ports } from "../ports.ts";
import { S3Objects } from "./objects.ts";
import { DynamoRecords } from "./records.ts";

/** A store in a bucket and a table. */
export function awsPorts({ bucket, table }: { bucket: string; table: string }): Ports {
  return { objects: new S3Objects(bucket), records: new DynamoRecords(table), files: userFiles };
}
