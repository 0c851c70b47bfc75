import { MAX_RECORD_BYTES, type NewRecord } from "./ports.ts";

// DynamoDB allows 2,048 and 1,024 bytes. Both adapters apply one limit, so what works in a folder works in a stack.
const MAX_KEY_BYTES = 1000;

export function checkRecord({ partition, sort, value }: NewRecord): void {
  if (value.length > MAX_RECORD_BYTES) throw new RangeError(`A record holds at most ${MAX_RECORD_BYTES} bytes.`);
  if (Math.max(Buffer.byteLength(partition), Buffer.byteLength(sort)) > MAX_KEY_BYTES) {
    throw new RangeError(`Each part of a record's key holds at most ${MAX_KEY_BYTES} bytes.`);
  }
}

/** The key itself, unless it could name a hidden file or lead out of its folder. */
export function checkedObjectKey(key: string): string {
  if (/(^|[/\\])\./.test(key)) throw new Error(`"${key}" is not a valid object key.`);
  return key;
}
