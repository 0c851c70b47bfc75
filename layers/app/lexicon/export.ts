import type { WordSummary } from "../../core/lexicon/catalogue.ts";
import { WEAKEST_OPINION } from "../../core/lexicon/lexicon.ts";
import { inflectionsOf } from "../../core/lexicon/word-forms.ts";
import { toCsvLine } from "../csv.ts";

const COLUMNS = ["word", "pos", "score", "relations", "documents", "seed"] as const;

/** VADER's scale runs to 4, but its strongest words stand near this. */
const VADER_SCALE = 3.4;

export function toCsv(words: WordSummary[]): string {
  return [[...COLUMNS], ...words.map((word) => COLUMNS.map((column) => word[column]))].map(toCsvLine).join("");
}

/**
 * Lines of token, mean, deviation and ratings, as in vader_lexicon.txt. VADER looks up single tokens as they are
 * written and counts every one that it finds, so inflections are spelled out, and expressions and weak words left out.
 */
export function toVader(words: WordSummary[]): string {
  const single = words.filter(({ word }) => /^[^\s=+@-]\S*$/.test(word));
  single.sort((one, other) => other.documents - one.documents);
  const scores = new Map<string, number>();
  const offer = (token: string, score: number) => scores.has(token) || scores.set(token, score);
  for (const { word, score } of single) offer(word, score);
  for (const { word, pos, score } of single) for (const form of inflectionsOf(word, pos)) offer(form, score);
  return [...scores]
    .filter(([, score]) => Math.abs(score) >= WEAKEST_OPINION)
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([token, score]) => `${token}\t${(score * VADER_SCALE).toFixed(1)}\t0\t[]\n`)
    .join("");
}
