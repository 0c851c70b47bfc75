import { mkdirSync } from "node:fs";
import { formatCount } from "../../layers/core/wording.ts";
import { readDataSet } from "../../scripts/data.ts";
import { commandsIn } from "../support/commands.ts";
import { opinionrank } from "../support/measure.ts";
import type { Suite } from "../support/suite.ts";

const HISTORIES = [1000, 50_000];
const A_DAY = 500;
const DAY = 86_400_000;

export const run: Suite = async (context) => {
  const reviews = readDataSet<{ text: string }>(context.data("amazon/train"));
  const { write } = commandsIn(context);
  const dated = (start: number, count: number) =>
    Array.from({ length: count }, (_, index) => ({
      id: `review-${start + index}`,
      text: reviews[(start + index) % reviews.length].text,
      timestamp: new Date(Date.UTC(2026, 0, 1) + ((start + index) * DAY) / A_DAY).toISOString(),
    }));

  const rows = [["History, documents", "First crawl", "Nothing new", `${A_DAY} new`, "Peak memory, MB"]];
  for (const history of HISTORIES) {
    const folder = `exports-${history}`;
    mkdirSync(context.scratch(folder));
    const sources = write(`${folder}.json`, [{ sources: [{ name: "reviews", type: "folder", url: folder }] }]);
    const crawl = async (expected: number) => {
      const measured = await opinionrank(["crawl", sources, "--store", context.scratch(`${folder}-store`), "--json"]);
      if (JSON.parse(measured.stdout).added !== expected) throw new Error(`A crawl miscounted: ${measured.stdout}`);
      return measured;
    };
    write(`${folder}/1.jsonl`, dated(0, history));
    const crawls = [await crawl(history), await crawl(0)];
    write(`${folder}/2.jsonl`, dated(history, A_DAY));
    crawls.push(await crawl(A_DAY));
    rows.push([
      formatCount(history),
      ...crawls.map(({ cpuSeconds }) => cpuSeconds.toFixed(2)),
      formatCount(crawls[0].peakMegabytes),
    ]);
  }
  const method = `CPU seconds of \`crawl\` on a folder of reviews from \`amazon/train\`, dated ${A_DAY} a day, start-up included. The target is that a re-crawl's cost does not grow with the history.`;
  return [{ title: "Crawling", method, rows }];
};
