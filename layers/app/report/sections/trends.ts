import { html } from "hono/html";
import type { Change } from "../../../core/trends/changes.ts";
import type { TrendRow } from "../../../core/trends/trends.ts";
import { counted, formatCount, formatSigned } from "../../../core/wording.ts";
import type { Figures, Timeline } from "../figures.ts";
import { type Column, figure, grid, legend, type Markup, section, shorten, table, targetName } from "../markup.ts";
import { atBothWidths, LABEL_NAMES } from "../plots/draw.ts";
import { documentsOverTime, scoresOverTime } from "../plots/time.ts";

const SYMBOLS = {
  mean: "Mean score",
  interval: "95% interval",
  partial: "Partial period",
  changed: "Changed beyond chance",
};

export function trendsSection({ timeline, targets }: Figures): Markup | undefined {
  if (!timeline) return undefined;
  const { by, timeZone, featured, periodsLeftOut, undated } = timeline;
  const introduction = [
    `By ${by}, in ${timeZone}. A partial period is one in which the data begins or ends.`,
    periodsLeftOut > 0 && `The plots leave out ${counted(periodsLeftOut, `earlier ${by}`)}.`,
    undated > 0 && `Not plotted: ${counted(undated, "undated document")}.`,
  ];
  const which = featured.length < targets.length ? "The most discussed targets" : "Each target";
  return section(
    "Trends",
    introduction.filter(Boolean).join(" "),
    figure(
      targets.length > 1 ? "All targets together" : `Score by ${by}`,
      legend(SYMBOLS),
      atBothWidths((width) => scoresOverTime(timeline.pooled, timeline, width)),
    ),
    figure(
      `Documents by ${by}`,
      legend(LABEL_NAMES),
      atBothWidths((width) => documentsOverTime(timeline, width)),
    ),
    featured.length > 0 &&
      html`<h3>${which}</h3>${legend(SYMBOLS)}${grid(...featured.map((series) => figure(targetName(series[0].target), scoresOverTime(series, timeline))))}`,
    changesOf(timeline, targets.length > 1),
  );
}

function changesOf({ changes, changeCount, by }: Timeline, hasTargets: boolean): Markup {
  if (changeCount === 0) {
    return html`<p class="note">No score changed beyond chance from one ${by} to the next.</p>`;
  }
  const changeIn = (row: TrendRow) => row.change as Change;
  const drivers = (row: TrendRow) =>
    changeIn(row)
      .words.slice(0, 4)
      .map(({ word, change }) => `${change > 0 ? "more" : "less"} “${shorten(word, 30)}”`);
  const columns: Column<TrendRow>[] = [
    { heading: "Period", cell: ({ period }) => period },
    ...(hasTargets ? [{ heading: "Target", cell: ({ target }: TrendRow) => targetName(target) }] : []),
    {
      heading: "Score",
      cell: (row) => `${formatSigned(changeIn(row).from)} → ${formatSigned(row.meanScore as number)}`,
      isNumeric: true,
    },
    {
      heading: "Documents",
      cell: ({ documents, partial }) => formatCount(documents) + (partial ? " (partial)" : ""),
      isNumeric: true,
    },
    { heading: "Words that drove it", cell: (row) => drivers(row).join(", ") },
  ];
  const part = changes.length < changeCount ? `: the ${changes.length} surest of ${formatCount(changeCount)}` : "";
  return html`<h3>Changes beyond chance${part}</h3>${table(columns, changes)}`;
}
