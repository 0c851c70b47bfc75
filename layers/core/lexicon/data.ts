import type { HashTable } from "../binary/hash-table.ts";

/** Scores and pulls are stored as whole multiples of 1 / SCORE_SCALE. */
export const SCORE_SCALE = 1000;

/** What a score is made of: these terms add up to its inverse hyperbolic tangent. */
export const SOURCES = ["relations", "labels", "seedCompany", "dictionary", "spelling", "prior"] as const;
export type Source = (typeof SOURCES)[number];
/** Coarser than scores, to fit a byte. */
export const SOURCE_SCALE = 25;

/** A compiled lexicon. Most arrays are indexed by entry; an array of starts has one more item, the end. */
export interface LexiconData {
  algorithm: string;
  /** Names by domain index; the first is unused. */
  domains: string[];
  /** From a term's key to its entry. */
  index: HashTable;
  /** UTF-8, a line an entry, most used first. */
  texts: Uint8Array;
  tags: Uint8Array;
  scores: Int16Array;
  documents: Int32Array;
  relations: Int32Array;
  seedEntries: Int32Array;
  /** Seeds of several words, longest first, with their words' hashes. They match whatever the parse. */
  phrases: { entry: number; words: number[] }[];
  /** For each entry, one value for each of SOURCES. Empty for the paper's algorithm. */
  sources: Int8Array;
  /** Each entry's scores in single domains, in order of domain. */
  byDomain: { starts: Int32Array; domains: Uint16Array; scores: Int16Array; documents: Uint16Array };
  /** Each entry's neighbours, strongest pull first. */
  neighbours: { starts: Int32Array; entries: Uint16Array; links: Uint8Array; counts: Uint16Array; pulls: Int16Array };
}

export function entryTexts({ texts }: LexiconData): string[] {
  return texts.length === 0 ? [] : new TextDecoder().decode(texts).split("\n");
}
