import { html } from "hono/html";
import type { WordCount } from "../../../core/trends/summary.ts";
import { counted, formatCount, formatPercent, formatSigned } from "../../../core/wording.ts";
import type { Figures, ScoredRow } from "../figures.ts";
import { type Column, figure, grid, legend, type Markup, section, shorten, table, targetName } from "../markup.ts";
import { atBothWidths, LABEL_NAMES } from "../plots/draw.ts";
import { labelsOfTargets, scoresAgainstRatings, scoresOfTargets, spreadOfTargets } from "../plots/targets.ts";

const MOST_PLOTTED = 20;
const EXTREMES = 10;
/** These two bound the page's size. */
const MOST_LISTED = 5000;
const MOST_DOTS = 3000;
const FEWEST_FOR_A_DOT = 5;

const SYMBOLS = { mean: "Mean score", interval: "95% interval" };

const share = (value: number | null) => (value === null ? "–" : formatPercent(value, 0));
const words = (list: WordCount[]) =>
  shorten(
    list
      .slice(0, 3)
      .map(({ word }) => word)
      .join(", "),
    60,
  );

const COLUMNS: Column<ScoredRow>[] = [
  { heading: "Target", cell: ({ target }) => targetName(target) },
  { heading: "Documents", cell: ({ documents }) => formatCount(documents), isNumeric: true },
  { heading: "Score", cell: ({ meanScore }) => formatSigned(meanScore), isNumeric: true },
  { heading: "Positive words", cell: ({ positiveShare }) => share(positiveShare), isNumeric: true },
  { heading: "Divided", cell: ({ division }) => share(division), isNumeric: true },
  { heading: "Praise", cell: ({ topPositive }) => words(topPositive) },
  { heading: "Blame", cell: ({ topNegative }) => words(topNegative) },
];
const RATING: Column<ScoredRow> = {
  heading: "Rating",
  cell: ({ meanRating }) => meanRating?.toFixed(1) ?? "–",
  isNumeric: true,
};

export function targetsSection({ targets, overall }: Figures): Markup | undefined {
  if (targets.length < 2) return undefined;
  const [first, rest] = [targets.slice(0, MOST_PLOTTED), targets.slice(MOST_PLOTTED, MOST_LISTED)];
  const ranked = first.toSorted((one, other) => other.meanScore - one.meanScore);
  const columns = overall.meanRating === null ? COLUMNS : COLUMNS.toSpliced(3, 0, RATING);
  const which = rest.length > 0 ? `The ${MOST_PLOTTED} most discussed of ${counted(targets.length, "target")}. ` : "";
  const restName =
    targets.length > MOST_LISTED
      ? `The next ${formatCount(rest.length)} targets`
      : `The other ${counted(rest.length, "target")}`;
  return section(
    "Targets side by side",
    `${which}In brackets is the number of documents. Where two intervals overlap much, the difference may be chance.`,
    grid(
      figure("Score", legend(SYMBOLS), scoresOfTargets(ranked)),
      figure("Labels", legend(LABEL_NAMES), labelsOfTargets(ranked)),
    ),
    table(columns, first),
    rest.length > 0 &&
      html`${allTargets(targets)}<details><summary>${restName}</summary>${table(columns, rest)}</details>`,
  );
}

/** The ends are ranked by their intervals, or targets with one glowing review would fill the list. */
function allTargets(targets: ScoredRow[]): Markup {
  const best = targets.toSorted((one, other) => other.interval[0] - one.interval[0]).slice(0, EXTREMES);
  const worst = targets.toSorted((one, other) => one.interval[1] - other.interval[1]).slice(0, EXTREMES);
  return html`${figure(
    `All ${counted(targets.length, "target")}, by score`,
    atBothWidths((width) => spreadOfTargets(targets, width)),
  )}${grid(
    figure("Most surely high", legend(SYMBOLS), scoresOfTargets(best)),
    figure("Most surely low", legend(SYMBOLS), scoresOfTargets(worst)),
  )}`;
}

export function ratingsSection({ targets, correlation }: Figures): Markup | undefined {
  if (!correlation) return undefined;
  const rated = targets.filter(({ meanRating, documents }) => meanRating !== null && documents >= FEWEST_FOR_A_DOT);
  const which =
    rated.length > MOST_DOTS
      ? `The ${formatCount(MOST_DOTS)} most discussed targets`
      : "Targets with five documents or more";
  return section(
    "Scores against ratings",
    `Pearson's correlation is ${correlation.pearson.toFixed(2)}, over ${counted(correlation.targets, "target")} with five ratings or more. At 1, scores would follow ratings exactly.`,
    figure(
      which,
      legend({ mean: "A target", fit: "Line of best fit" }),
      atBothWidths((width) => scoresAgainstRatings(rated.slice(0, MOST_DOTS), width)),
    ),
  );
}
