import { readFileSync } from "node:fs";

/** The bytes of `NAME.bin`, one of the weight files that ship with the package. */
export function readWeights(name: string): Uint8Array {
  return readFileSync(new URL(`./${name}.bin`, import.meta.url));
}
