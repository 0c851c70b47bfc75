function numbered<const Names extends readonly string[]>(names: Names) {
  return Object.fromEntries(names.map((name, index) => [name, index])) as Readonly<Record<Names[number], number>>;
}

/** Universal Dependencies parts of speech. */
// biome-ignore format: a table
export const TAG_NAMES = [
  "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM", "PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM",
  "VERB", "X",
] as const;
export const Tag = numbered(TAG_NAMES);

/** Universal Dependencies relations, without subtypes. */
// biome-ignore format: a table
export const RELATION_NAMES = [
  "acl", "advcl", "advmod", "amod", "appos", "aux", "case", "cc", "ccomp", "compound", "conj", "cop", "csubj", "dep",
  "det", "discourse", "dislocated", "expl", "fixed", "flat", "goeswith", "iobj", "list", "mark", "nmod", "nsubj",
  "nummod", "obj", "obl", "orphan", "parataxis", "punct", "reparandum", "root", "vocative", "xcomp",
] as const;
export const Relation = numbered(RELATION_NAMES);

/** How a token was typed, which its normal form no longer shows. */
export const TokenFlag = {
  ALL_CAPITALS: 1,
  STRETCHED: 2,
  HASHTAG: 4,
  EMOJI: 8,
  LINK: 16,
  HANDLE: 32,
  NUMBER: 64,
} as const;

/** What a token says of the text's language. */
// biome-ignore format: a table
export const WordKind = numbered([
  "PUNCTUATION", "SYMBOL", "NEUTRAL", "COMMON_ENGLISH", "ENGLISH", "UNKNOWN", "SUSPECT", "FOREIGN", "OTHER_SCRIPT",
]);

export const NO_HEAD = -1;

/**
 * One analysed text, as parallel arrays indexed by token. The arrays may be longer than `tokenCount`, and the parser
 * reuses them: a parse is valid until the parser's next call.
 */
export interface Parse {
  readonly text: string;
  readonly tokenCount: number;
  readonly sentenceCount: number;
  /** Each sentence's first token, then `tokenCount`. */
  readonly sentenceStarts: Int32Array;
  /** UTF-16 offsets into `text`. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** `hashText(wordAt(token))`. */
  readonly words: Int32Array;
  /** `hashText(lemmaAt(token))`. */
  readonly lemmas: Int32Array;
  readonly tags: Uint8Array;
  /** The index of the token's head within the whole text, or NO_HEAD for a sentence's root. */
  readonly heads: Int32Array;
  readonly relations: Uint8Array;
  readonly flags: Uint8Array;
  /** Each token's `WordKind`. */
  readonly kinds: Uint8Array;
  /** The normal form, in lower case: "GOOOOD" is "good"; "don’t" and "dont" are "do" and "not". */
  wordAt(token: number): string;
  lemmaAt(token: number): string;
}
