import { formatCount } from "../../../core/wording.ts";
import type { Meaning, ReadOptions } from "../options.ts";
import { type Question, quoted } from "../questions.ts";
import { type Cell, plainSpelling, toNumber } from "./cells.ts";

const WORDS: Record<Meaning, string[]> = {
  positive: ["positive", "pos", "true", "yes", "good", "fresh", "recommended", "very positive", "extremely positive"],
  negative: [
    "negative",
    "neg",
    "false",
    "no",
    "bad",
    "rotten",
    "not recommended",
    "very negative",
    "extremely negative",
  ],
  neutral: ["neutral", "neu", "neut", "objective"],
  none: ["mixed", "conflict", "unsup", "unlabeled", "unlabelled", "unknown"],
};
const WORD_MEANINGS = new Map(
  Object.entries(WORDS).flatMap(([meaning, words]) => words.map((word) => [word, meaning as Meaning])),
);

const LONGEST_LABEL = 40;
/** Numbers that are rarer than this are slips, and do not put the meaning of the others in doubt. */
const STRAY_SHARE = 0.01;
/** More classes than this cannot be listed in a question. */
const MOST_CLASSES = 20;

export type LabelCounts = [label: string, count: number][];

/** One spelling for "POS", " pos." and "__label__pos", and one for 1, "+1" and "1.0". */
export function labelKey(value: Cell): string {
  if (WORD_MEANINGS.has(value as string)) return value as string;
  const spelling = plainSpelling(value)
    .slice(0, LONGEST_LABEL)
    .replace(/^__label__|\.$/g, "");
  const number = toNumber(spelling);
  return Number.isNaN(number) ? spelling.replace(/[\s_]+/g, " ") : String(number);
}

export function meaningOfWord(key: string): Meaning | undefined {
  return WORD_MEANINGS.get(key);
}

const isNumeric = (key: string) => !Number.isNaN(toNumber(key));
const total = (counts: LabelCounts) => counts.reduce((sum, [, count]) => sum + count, 0);

/** What each label means, given each input's counts. A label left without a meaning makes its rows bad rows. */
export function settleLabels(inputs: LabelCounts[], options: ReadOptions) {
  const merged = new Map<string, number>();
  for (const [key, count] of inputs.flat()) merged.set(key, (merged.get(key) ?? 0) + count);
  const all = [...merged].sort(([first], [second]) => (first < second ? -1 : 1));

  const meanings = new Map(options.labels?.map(([value, meaning]) => [labelKey(value), meaning]));
  const isAnswered = all.some(([key]) => meanings.has(key));
  const numbers = all.filter(([key]) => isNumeric(key));
  const words = all.filter(([key]) => !isNumeric(key) && !meanings.has(key));
  for (const [key] of words) {
    const meaning = meaningOfWord(key);
    if (meaning) meanings.set(key, meaning);
  }

  let question: Question | undefined;
  if (!numbers.some(([key]) => meanings.has(key))) {
    if (areSigns(numbers, total(all)) && !zeroMeansTwoThings(inputs)) {
      const signs: Record<string, Meaning> = {
        "-1": "negative",
        0: merged.has("-1") ? "neutral" : "negative",
        1: "positive",
      };
      for (const [key] of numbers) if (signs[key]) meanings.set(key, signs[key]);
    } else if (total(numbers) >= total(words)) question = askAboutNumbers(numbers.map(([key]) => Number(key)));
  }
  const unknown = all.filter(([key]) => !meanings.has(key));
  if (!question && !isAnswered && total(unknown) > total(all) / 2) question = askAboutWords(unknown);
  return { meanings: [...meanings].filter(([key]) => merged.has(key)), question };
}

function areSigns(numbers: LabelCounts, rows: number): boolean {
  const others = numbers.filter(([key]) => !["-1", "0", "1"].includes(key));
  return total(others) <= rows * STRAY_SHARE && !others.some(([key]) => key === "2");
}

/** One file has 0 and 1, where 0 is negative, and another has -1, beside which 0 is neutral. */
function zeroMeansTwoThings(inputs: LabelCounts[]): boolean {
  const counts = inputs.map((input) => new Map(input));
  const isBinary = (input: Map<string, number>) => input.has("0") && input.has("1") && !input.has("-1");
  return counts.some((input) => input.has("-1")) && counts.some(isBinary);
}

function askAboutNumbers(numbers: number[]): Question {
  if (numbers.length > MOST_CLASSES) {
    const text = `The labels are ${formatCount(numbers.length)} or more different numbers. If they are ratings, name their column with --rating-column.`;
    return { text, option: "--label-column", answer: "none" };
  }
  numbers.sort((first, second) => first - second);
  const middle = (numbers[0] + numbers[numbers.length - 1]) / 2;
  const guess = (number: number) => (number === middle ? "neutral" : number < middle ? "negative" : "positive");
  return {
    text: `The labels are ${numbers.join(", ")}. What does each mean? If they are ratings, name their column with --rating-column instead.`,
    option: "--labels",
    answer: numbers.map((number) => `${number}=${guess(number)}`).join(","),
  };
}

function askAboutWords(unknown: LabelCounts): Question {
  const commonest = unknown.toSorted((first, second) => second[1] - first[1]).slice(0, 5);
  return {
    text: `Labels such as ${commonest.map(([key]) => quoted(key)).join(", ")} are not understood. Say what they mean, as in --labels happy=positive,sad=negative, or read no labels.`,
    option: "--label-column",
    answer: "none",
  };
}
