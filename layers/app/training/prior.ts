import type { ModelData } from "../../core/model-file.ts";
import { loadGeneral } from "../models/load.ts";
import type { Job } from "./request.ts";

/** The model that a job starts from. What the new model needs of it is copied in. */
export function priorOf({ fromScratch }: Job): ModelData | undefined {
  return fromScratch ? undefined : loadGeneral().model.data;
}
