import type { Catalogue, WordDetail, WordSummary } from "../../core/lexicon/catalogue.ts";
import { baseForms } from "../../core/lexicon/word-forms.ts";
import { englishParser } from "../language.ts";

export interface LookUp extends WordDetail {
  /** The word as it was asked for. */
  query: string;
  /** A word that the lexicon lacks has the tag X and a score of 0. */
  known: boolean;
  /** The same word as other parts of speech. */
  others: WordSummary[];
}

/** The word's most used entry, however it is capitalised or inflected. */
export function lookUpWord(catalogue: Catalogue, query: string, domain = 0): LookUp {
  const word = query.normalize().trim().toLowerCase().replace(/\s+/g, " ");
  for (const spelling of spellingsOf(word)) {
    const [entry, ...others] = catalogue.entriesOf(spelling);
    if (entry === undefined) continue;
    const summaries = others.map((other) => catalogue.summary(other, domain));
    return { ...catalogue.detail(entry, domain), others: summaries, query, known: true };
  }
  const nothing = { score: 0, relations: 0, documents: 0, seed: false, domains: [], neighbours: [], others: [] };
  return { word, pos: "X", ...nothing, query, known: false };
}

function* spellingsOf(word: string): Generator<string> {
  yield word;
  const { words, lemmas } = normalForms(word);
  yield words.join(" ");
  yield [lemmas[0], ...words.slice(1)].join(" ");
  yield lemmas.join(" ");
  for (const base of baseForms(words[0] ?? "")) yield [base, ...words.slice(1)].join(" ");
}

/** A word or phrase as the parser would read it in a text, without its hyphens. */
export function normalForms(phrase: string): { words: string[]; lemmas: string[] } {
  // After a subject, a word that can be a verb is taken for one: "broke", "fell apart".
  const parse = englishParser().parse(`it ${phrase}`);
  const tokens = Array.from({ length: parse.tokenCount - 1 }, (_, index) => index + 1);
  const kept = tokens.filter((token) => parse.wordAt(token) !== "-");
  return { words: kept.map((token) => parse.wordAt(token)), lemmas: kept.map((token) => parse.lemmaAt(token)) };
}
