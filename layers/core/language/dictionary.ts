import { type HashTable, lookUp } from "../binary/hash-table.ts";
import { hashText } from "../hash.ts";
import { FREQUENCY_SHIFT, WORDNET_SHIFT } from "./layout.ts";

/** What WordNet knows a word as: a base form, or a regular inflection of one. */
export const WordNetClass = { NOUN: 1, VERB: 2, ADJECTIVE: 4, ADVERB: 8, PLURAL: 16, VERB_FORM: 32 } as const;

export interface Dictionary {
  /** From the hash of a normal form to the bit fields that layout.ts lists. */
  entries: HashTable;
  /** From the hash of a word and a tag to the place of its lemma in `irregularLemmas`. */
  irregulars: HashTable;
  /** Each ends with a space. */
  irregularLemmas: string;
}

export function entryOf(dictionary: Dictionary, word: string): number {
  return lookUp(dictionary.entries, hashText(word));
}

/** From 0, never seen in English text, to 15. Each step doubles the count. */
export function frequencyOf(entry: number): number {
  return (entry >>> FREQUENCY_SHIFT) & 15;
}

export function hasClass(entry: number, wordNetClass: number): boolean {
  return ((entry >>> WORDNET_SHIFT) & wordNetClass) !== 0;
}
