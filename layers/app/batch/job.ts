import packageJson from "../../../package.json" with { type: "json" };
import type { ScoreOptions } from "../../core/model.ts";
import type { Ports } from "../../storage/ports.ts";
import { contentId } from "../content-id.ts";
import { checkFileSizes } from "../corpus/file-size.ts";
import { findInputs, type Input } from "../corpus/inputs.ts";
import type { ReadOptions } from "../corpus/options.ts";
import type { LoadedModel } from "../models/load.ts";
import { formatOf } from "../scoring/output.ts";
import { refuseToOverwrite } from "../scoring/score-files.ts";
import { Workspace } from "../training/workspace.ts";

export interface BatchRequest {
  locations: string[];
  read: ReadOptions;
  model: LoadedModel;
  options: ScoreOptions;
  out: string;
}

/** All that decides what a scoring run writes. */
export interface BatchJob extends Pick<BatchRequest, "read" | "options" | "out"> {
  inputs: Input[];
  /** NAME@VERSION, so that a promotion during the run changes nothing. */
  model: string;
  checksum: string;
  packageVersion: string;
}

const LARGEST_FILE = { plain: 12e9, compressed: 4e9 };

export const isGzip = (location: string) => /\.gz$/i.test(location);

/** Lists a request's inputs and stores the job. The same inputs, model and options give the same id. */
export async function submitBatch(ports: Ports, { locations, read, model, options, out }: BatchRequest) {
  formatOf(out);
  model.model.checkOptions(options);
  const { inputs, leftOut } = await findInputs(ports.files, locations, read);
  checkFileSizes(inputs, LARGEST_FILE);
  await refuseToOverwrite(ports.files, inputs, out);
  const { reference, checksum } = model;
  const job: BatchJob = { inputs, read, options, out, model: reference, checksum, packageVersion: packageJson.version };
  const runId = contentId(job);
  await new Workspace(ports, runId).put("job", job);
  return { runId, leftOut };
}
