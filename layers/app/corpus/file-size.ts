import { InputError } from "../../core/errors.ts";
import type { InputFile } from "../../storage/ports.ts";

export interface SizeLimits {
  plain: number;
  compressed: number;
}

/** On a stack, one task must read a file from its start to its end within Lambda's 15 minutes. */
export function checkFileSizes(files: InputFile[], limits: SizeLimits): void {
  for (const { location, size } of files) {
    const limit = /\.(gz|parquet)$/i.test(location) ? limits.compressed : limits.plain;
    if (size > limit) {
      throw new InputError(`${location} is over ${limit / 1e9} GB: split it into a folder of smaller files.`);
    }
  }
}
