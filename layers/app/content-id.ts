import { createHash } from "node:crypto";

/** A short name for some plain data, which is the same whenever the data is. */
export function contentId(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 20);
}
