import { Relation, Tag } from "./parse.ts";

/** The tagger's classes: a universal tag, and after the colon the Penn tags that the parser gains by telling apart. */
// biome-ignore format: a table
export const FINE_TAGS = [
  "X", "ADJ", "ADJ:JJR", "ADP", "ADP:RP", "ADV", "ADV:WRB", "CCONJ", "DET", "INTJ", "NOUN", "NOUN:NNS", "NUM", "PART",
  "PART:TO", "PART:POS", "PRON", "PRON:PRP$", "PRON:WP:WDT", "PRON:EX", "PROPN", "SCONJ", "SYM", "PUNCT", "AUX:VB:VBG:VBN", "AUX", "VERB",
  "VERB:VBG", "VERB:VBN", "VERB:VBD", "VERB:VBP", "VERB:VBZ",
];
export const TAG_OF_FINE_TAG = Uint8Array.from(FINE_TAGS, (name) => Tag[name.split(":")[0] as keyof typeof Tag]);

/** The labeller's classes. The kernel takes the first three to mark their head, as a preposition does. */
// biome-ignore format: a table
export const LABELS = [
  "case", "mark", "cc", "punct", "acl", "advcl", "advmod", "amod", "appos", "aux", "ccomp", "compound", "conj", "cop", "csubj", "dep",
  "det", "discourse", "expl", "fixed", "flat", "goeswith", "iobj", "list", "nmod", "nsubj", "nummod", "obj", "obl",
  "parataxis", "vocative", "xcomp",
] as const;
export const RELATION_OF_LABEL = Uint8Array.from(LABELS, (name) => Relation[name]);
