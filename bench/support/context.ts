import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Context } from "./suite.ts";

/** A data folder, and a scratch folder that is removed when the process ends. */
export function openContext(dataFolder: string): Context {
  const scratchFolder = mkdtempSync(join(tmpdir(), "opinionrank-bench-"));
  process.once("exit", () => rmSync(scratchFolder, { recursive: true, force: true }));
  return { data: (name) => resolve(dataFolder, name), scratch: (name) => join(scratchFolder, name) };
}
