import { appendFileSync } from "node:fs";
import type { Assessment } from "../../layers/core/assessment/suitability.ts";
import { formatCount } from "../../layers/core/wording.ts";
import { readDataSet, toJsonLines } from "../../scripts/data.ts";
import { percent } from "../support/commands.ts";
import { expectLeftOut, measurePairs } from "../support/expectation.ts";
import { opinionrank } from "../support/measure.ts";
import type { Suite } from "../support/suite.ts";

const CORPORA = { "general-dev/hotels": "good", "comments/stance-tweets": "not good", "comments/threads": "not good" };

export const run: Suite = async (context) => {
  const rows = [["Figure", "Measured", "Target"]];
  for (const [path, target] of Object.entries(CORPORA)) {
    const { verdict, reasons }: Assessment = JSON.parse(
      (await opinionrank(["assess", context.data(`${path}.jsonl.gz`), "--json"])).stdout,
    );
    rows.push([
      `Verdict on \`${path}\``,
      `${verdict}${reasons.join().includes("stance") ? ", naming stance" : ""}`,
      target,
    ]);
  }

  const pairs = expectLeftOut(await measurePairs(context));
  for (const [name, chosen] of Object.entries({
    all: pairs,
    "the general model's": pairs.filter(({ model }) => model === "general"),
  })) {
    const errors = chosen.map(({ expected, accuracy }) => Math.abs(expected - accuracy));
    const meanError = errors.reduce((sum, error) => sum + error) / errors.length;
    rows.push([
      `Error of \`expectedAccuracy\` on ${name} ${chosen.length} pairs: mean, and worst`,
      `${percent(meanError)}, ${percent(Math.max(...errors))}`,
      "mean ≤ 4%",
    ]);
  }

  const million = context.scratch("million.jsonl");
  const reviews = toJsonLines(readDataSet(context.data("amazon/train")));
  for (let copy = 0; copy < 5; copy++) appendFileSync(million, reviews);
  const { wallSeconds, peakMegabytes } = await opinionrank(["assess", million]);
  rows.push(["A million reviews", `${wallSeconds.toFixed(1)} s, ${formatCount(peakMegabytes)} MB`, "≤ 10 s"]);

  const method =
    "`assess` with the general model. The error is that of seven models on up to 14 sources, each estimated by coefficients fitted without that source. The million reviews are `amazon/train` five times over, in one JSON Lines file.";
  return [{ title: "Assessing without labels", method, rows }];
};
