import { Relation, Tag } from "./parse.ts";

/** The tagger's classes: a universal tag, and after the colon the Penn tags that the parser gains by telling apart. */
// biome-ignore format: a table
export const FINE_TAGS = [
  "X", "INTJ", "SYM", "PART", "PRON", "PRON:EX", "ADP:RP",
  "ADJ", "ADJ:JJR", "ADV", "DET", "NUM", "PRON:PRP$", "PART:POS",
  "NOUN", "NOUN:NNS", "PROPN",
  "VERB", "VERB:VBG", "VERB:VBN", "VERB:VBD", "VERB:VBP", "VERB:VBZ",
  "AUX:VB:VBG:VBN", "AUX",
  "PUNCT", "CCONJ", "SCONJ", "ADV:WRB", "PRON:WP:WDT", "PART:TO", "ADP",
];
export const TAG_OF_FINE_TAG = Uint8Array.from(FINE_TAGS, (name) => Tag[name.split(":")[0] as keyof typeof Tag]);

/** The labeller's classes. */
// biome-ignore format: a table
export const LABELS = [
  "case", "mark", "cc", "punct", "acl", "advcl", "advmod", "amod", "appos", "aux", "ccomp", "compound", "conj", "cop", "csubj", "dep",
  "det", "discourse", "expl", "fixed", "flat", "goeswith", "iobj", "list", "nmod", "nsubj", "nummod", "obj", "obl",
  "parataxis", "vocative", "xcomp",
] as const;
export const RELATION_OF_LABEL = Uint8Array.from(LABELS, (name) => Relation[name]);
