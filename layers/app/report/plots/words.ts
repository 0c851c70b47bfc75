import { barX, ruleX } from "@observablehq/plot";
import type { WordSummary } from "../../../core/lexicon/catalogue.ts";
import type { AspectCount, Summary } from "../../../core/trends/summary.ts";
import { type Markup, shorten } from "../markup.ts";
import { COLOURS } from "../style.ts";
import { countTick, draw, lineNumber, namedLines, SCORE_AXIS } from "./draw.ts";

const wordLines = (words: string[]) => namedLines(words.map((word) => shorten(word, 22)));
const countAxis = (label: string) =>
  ({ label, labelArrow: "none", grid: true, nice: true, ticks: 5, tickFormat: countTick }) as const;

/** Bizău, Rusu and Mladenić's chart: how often each opinion word is used. `most` lets two plots share a scale. */
export function wordDistribution(
  { topPositive, topNegative }: Pick<Summary, "topPositive" | "topNegative">,
  most?: number,
): Markup {
  const bars = [
    ...topPositive.map((word) => ({ ...word, colour: COLOURS.positive })),
    ...topNegative.map((word) => ({ ...word, colour: COLOURS.negative })),
  ];
  return draw({
    ...wordLines(bars.map(({ word }) => word)),
    ariaLabel: "Uses of the commonest opinion words",
    x: { ...countAxis("Uses"), domain: most === undefined ? undefined : [0, most] },
    marks: [barX(bars, { y: lineNumber, x: "count", fill: "colour" }), ruleX([0])],
  });
}

export function aspectMentions(aspects: AspectCount[], width: number): Markup {
  return draw({
    ...wordLines(aspects.map(({ aspect }) => aspect)),
    ariaLabel: "Praise and blame of each aspect",
    width,
    x: countAxis("Mentions: blame to the left, praise to the right"),
    marks: [
      barX(aspects, { y: lineNumber, x: ({ negative }) => -negative, fill: COLOURS.negative }),
      barX(aspects, { y: lineNumber, x: "positive", fill: COLOURS.positive }),
      ruleX([0]),
    ],
  });
}

/** The words are all of one sign. */
export function wordScores(words: WordSummary[], sign: number): Markup {
  return draw({
    ...wordLines(words.map(({ word }) => word)),
    ariaLabel: "Scores of the lexicon's words",
    x: { ...SCORE_AXIS, label: "Score", domain: [0, sign], ticks: 5 },
    marks: [
      barX(words, { y: lineNumber, x: "score", fill: sign > 0 ? COLOURS.positive : COLOURS.negative }),
      ruleX([0]),
    ],
  });
}
