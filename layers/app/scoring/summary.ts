import { LABELS, type Label } from "../../core/result.ts";
import { counted, formatCount } from "../../core/wording.ts";
import { type SkipReason, SkipReport } from "../corpus/skip-report.ts";
import type { ScoredRow } from "./score-rows.ts";

export interface ScoreSummaryJson {
  labels: Record<Label, number>;
  unscored: SkipReason[];
}

/** How the rows came out. */
export class ScoreSummary {
  rows = 0;
  readonly labels = Object.fromEntries(LABELS.map((label) => [label, 0])) as Record<Label, number>;
  readonly #unscored: SkipReport;

  /** Joins summaries that were made apart. */
  constructor(parts: ScoreSummaryJson[] = []) {
    this.#unscored = new SkipReport(parts.map((part) => part.unscored));
    for (const label of LABELS) {
      this.labels[label] = parts.reduce((total, part) => total + part.labels[label], 0);
      this.rows += this.labels[label];
    }
  }

  toJSON(): ScoreSummaryJson {
    return { labels: this.labels, unscored: this.#unscored.toJSON() };
  }

  add(scored: ScoredRow[]): void {
    this.rows += scored.length;
    for (const { row, result } of scored) {
      this.labels[result.label]++;
      if (result.label === "unsupported")
        this.#unscored.add({ file: row.file, line: row.line, problem: `${result.reason}` });
    }
  }

  lines(): string[] {
    const { unsupported, ...labels } = this.labels;
    const counts = Object.entries(labels).flatMap(([label, count]) =>
      count > 0 ? `${formatCount(count)} ${label}` : [],
    );
    const share = unsupported > 0 ? `${formatCount(this.rows - unsupported)} of ` : "";
    return [
      `Scored ${share}${counted(this.rows, "row")}${counts.length > 0 ? ": " : ""}${counts.join(", ")}.`,
      ...this.#unscored.lines("Could not score"),
    ];
  }
}
