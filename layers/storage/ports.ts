import type { Readable } from "node:stream";

/** Bytes from `start` up to, but not including, `end`. Never empty. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Large values under `/`-separated keys. A reader sees all of a value or none of it. */
export interface Objects {
  get(key: string, range?: ByteRange): Promise<Uint8Array | undefined>;
  put(key: string, bytes: Uint8Array): Promise<void>;
  /** Every key below `folder`, which ends in `/`, in ascending order. */
  list(folder: string): Promise<string[]>;
  /** Keys that do not exist are ignored. */
  delete(keys: string[]): Promise<void>;
}

export interface RecordKey {
  partition: string;
  sort: string;
}

export interface NewRecord extends RecordKey {
  /** At most MAX_RECORD_BYTES. */
  value: Uint8Array;
  /** Epoch seconds after which the store may remove the record. It stays readable until the store does. */
  expiresAt?: number;
}

export interface StoredRecord extends NewRecord {
  /** Changes with every write. */
  revision: string;
}

/** DynamoDB's 400 KB item, less room for the keys. */
export const MAX_RECORD_BYTES = 380_000;

/** Small values, grouped in partitions. Reads see every write that has finished. */
export interface Records {
  get(key: RecordKey): Promise<StoredRecord | undefined>;
  /** A partition's records whose sort key starts with `prefix`, in ascending order. */
  query(partition: string, prefix?: string): Promise<StoredRecord[]>;
  /** Not atomic. Of two records with one key, the later wins. */
  put(records: NewRecord[]): Promise<void>;
  /** Writes only if the stored revision is still `revision` (undefined: there is no record), and says whether it did. */
  replace(record: NewRecord, revision: string | undefined): Promise<boolean>;
  delete(keys: RecordKey[]): Promise<void>;
}

/** One of the user's own files. */
export interface InputFile {
  /** An absolute path or an `s3://` URL. */
  location: string;
  size: number;
  /** An ETag or a modification time: it changes when the content does. */
  stamp: string;
}

/** The user's own files, which lie outside the store. */
export interface Files {
  /** The file at `location`, or every file below it, in ascending order. Throws an InputError where nothing is there. */
  list(location: string): Promise<InputFile[]>;
  open(location: string, range?: ByteRange): Promise<Readable>;
  /** Writes a file whole or not at all. */
  write(location: string, content: AsyncIterable<Uint8Array | string>): Promise<void>;
}

export interface Ports {
  objects: Objects;
  records: Records;
  files: Files;
}
