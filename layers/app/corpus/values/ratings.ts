import type { Polarity } from "../document.ts";
import { type ReadOptions, SCALES, type Scale } from "../options.ts";
import type { Question } from "../questions.ts";
import { type Cell, plainSpelling, toNumber } from "./cells.ts";

export interface Rating {
  value: number;
  /** The scale, where the cell states its own. */
  outOf?: number;
}

/** How many of an input's ratings round up to each whole number. */
export type RatingCounts = [rating: number, count: number][];

const NUMBER = String.raw`\d+(?:[.,]\d+)?`;
const SPELLED = new RegExp(
  String.raw`^(?:rated:? |rating:? )?(${NUMBER})(?:[ -]?(?:stars?|[★⭐*]\ufe0f?))?(?: ?(?:/|out of|of) ?(${NUMBER})| ?(%))?(?: stars?)?(?: rating)?\.?$`,
);
const NUMBER_WORDS = ["zero", "one", "two", "three", "four", "five"];
const LONGEST_RATING = 40;

/** Ratings above a scale are slips if they are this rare, and prove a larger scale if they are ten times as common. */
const STRAY_SHARE = 0.01;
/** With this many ratings, the top of the scale would have been used. */
const PLENTY = 50;

export function parseRating(cell: Cell): Rating | undefined {
  if (typeof cell === "number") return { value: cell };
  const spelling = plainSpelling(cell);
  if (spelling.length > LONGEST_RATING) return undefined;
  const value = toNumber(spelling);
  if (!Number.isNaN(value)) return { value };

  const inDigits = spelling.replace(/\b(?:zero|one|two|three|four|five)\b/g, (word) => `${NUMBER_WORDS.indexOf(word)}`);
  const [, number, outOf, percent] = SPELLED.exec(inDigits) ?? [];
  if (number) return { value: toNumber(number), outOf: percent ? 100 : outOf ? toNumber(outOf) : undefined };

  const stars = spelling.replace(/\s|\ufe0f/g, "");
  const [, full, half, empty] = /^([★⭐*]*)(1⁄2)?(☆*)$/.exec(stars) ?? [];
  if (full === undefined) return undefined;
  const halves = half ? 1 : 0;
  return { value: full.length + halves / 2, outOf: empty ? full.length + halves + empty.length : undefined };
}

export function polarityOf(rating: number, scale: Scale): Polarity | undefined {
  if (rating <= (scale * 4) / 10) return "negative";
  return rating >= (scale === 5 ? 4 : (scale * 7) / 10) ? "positive" : undefined;
}

function countWhere(counts: RatingCounts, test: (rating: number) => boolean): number {
  return counts.reduce((sum, [rating, count]) => (test(rating) ? sum + count : sum), 0);
}

/** The scale of the ratings that state none, given each input's counts and the scales that other cells state. */
export function settleScale(inputs: RatingCounts[], stated: number[], options: ReadOptions) {
  const all = inputs.flat();
  const rated = countWhere(all, (rating) => rating > 0);
  const shareAbove = (limit: number) => countWhere(all, (rating) => rating > limit) / (rated || 1);
  const least = stated.length === 1 ? stated[0] : 0;
  const scale = options.scale ?? SCALES.find((size) => size >= least && shareAbove(size) <= 10 * STRAY_SHARE) ?? 100;

  const findDoubt = () => {
    const zeros = countWhere(all, (rating) => rating === 0);
    const isOneWildSlip = countWhere(all, (rating) => rating > scale) === 1 && shareAbove(2 * scale) > 0;
    if (shareAbove(scale) > STRAY_SHARE && !isOneWildSlip) return `Some ratings are above ${scale}.`;
    if (countWhere(all, (rating) => rating < 0) > Math.max(1, rated * STRAY_SHARE)) return "Some ratings are below 0.";
    if (rated === 0 || scale === least) return undefined;
    if (zeros > 0 && shareAbove(1) === 0) return "The ratings run from 0 to 1.";
    if (rated >= PLENTY && zeros > rated / 20 && shareAbove(4) === 0) return "The ratings run from 0 to 4.";
    if (scale === 5) return undefined;
    if (scale === 100 && shareAbove(20) < 0.25) return "Most ratings are small, but some are above 10.";
    if (scale === 10 && rated >= PLENTY && shareAbove(7) === 0) return "The ratings go no higher than 7.";
    return inputs.some(looksLikeFiveStars)
      ? `One file's ratings stop at 5, and another's go up to ${scale}.`
      : undefined;
  };
  const doubt = options.scale ? undefined : findDoubt();
  if (!doubt) return { scale };
  const text = `${doubt} Are they out of 5, 10 or 100? If they are labels, name their column with --label-column; if neither, give --rating-column none.`;
  const question: Question = { text, option: "--scale", answer: String(scale) };
  return { scale, question };
}

function looksLikeFiveStars(counts: RatingCounts): boolean {
  const fives = countWhere(counts, (rating) => rating === 5);
  return countWhere(counts, (rating) => rating > 5) === 0 && fives > countWhere(counts, (rating) => rating > 0) / 4;
}
