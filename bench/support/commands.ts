import { writeFileSync } from "node:fs";
import type { Evaluation } from "../../layers/app/evaluation/evaluate.ts";
import type { TrainingSummary } from "../../layers/app/training/summary.ts";
import { formatPercent } from "../../layers/core/wording.ts";
import { toJsonLines } from "../../scripts/data.ts";
import { opinionrank } from "./measure.ts";
import type { Context } from "./suite.ts";

/** `train` and `evaluate`, run as commands on a store in the scratch folder. */
export function commandsIn(context: Context) {
  const common = ["--store", context.scratch("store"), "--json"];
  return {
    /** The model is named by the `reference` in what this returns. */
    async train(input: string, ...options: string[]) {
      const measurement = await opinionrank([
        "train",
        input,
        "--model",
        "measured",
        "--no-promote",
        ...common,
        ...options,
      ]);
      const summary: TrainingSummary = JSON.parse(measurement.stdout);
      return { ...measurement, ...summary, reference: `measured@${summary.version}` };
    },
    async evaluate(input: string, ...options: string[]): Promise<Evaluation[]> {
      const { stdout } = await opinionrank(["evaluate", input, ...common, ...options]);
      return stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
    },
    write(name: string, rows: unknown[]): string {
      writeFileSync(context.scratch(name), toJsonLines(rows));
      return context.scratch(name);
    },
  };
}

export const percent = (share: number | null) => (share === null ? "" : formatPercent(share));
