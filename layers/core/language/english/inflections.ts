/** Endings, and what each may stand in place of. "=" undoes a doubled consonant. */
export type Endings = [ending: string, replacements: string[]][];

export const NOUN_ENDINGS: Endings = [
  ["ies", ["y", "ie"]],
  ["ves", ["ve", "f", "fe"]],
  ["men", ["man"]],
  ["es", ["e", ""]],
  ["s", [""]],
];

export const VERB_ENDINGS: Endings = [
  ["ies", ["y", "ie"]],
  ["ied", ["y", "ie"]],
  ["ying", ["y", "ie", "ye"]],
  ["es", ["e", ""]],
  ["ed", ["e", "", "="]],
  ["ing", ["e", "", "="]],
  ["s", [""]],
];

export const ADJECTIVE_ENDINGS: Endings = [
  ["ier", ["y"]],
  ["iest", ["y"]],
  ["er", ["e", "", "="]],
  ["est", ["e", "", "="]],
];
