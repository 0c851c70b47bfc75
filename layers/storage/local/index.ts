import { resolve } from "node:path";
import { userFiles } from "../files.ts";
import type { Files, Ports } from "../ports.ts";
import { LocalObjects } from "./objects.ts";
import { LocalRecords } from "./records.ts";

export const DEFAULT_STORE = ".opinionrank";

/** A store in a folder. Nothing is created until something is written. */
export function localPorts(folder: string, files: Files = userFiles): Ports {
  return {
    objects: new LocalObjects(resolve(folder, "objects")),
    records: new LocalRecords(resolve(folder, "records.db")),
    files,
  };
}
