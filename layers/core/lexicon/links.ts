/** How two terms are related. The order is stored in models. */
export const LINKS = [
  { name: "and", sign: 1 },
  { name: "or", sign: 1 },
  { name: "but", sign: -1 },
  { name: "and not", sign: -1 },
  { name: "but not", sign: 1 },
  { name: "list", sign: 1 },
  { name: "nearby", sign: 1 },
  { name: "contrast", sign: -1 },
  { name: "synonym", sign: 1 },
  { name: "similar", sign: 1 },
  { name: "antonym", sign: -1 },
  { name: "derived", sign: 1 },
  { name: "affix", sign: -1 },
  { name: "parallel", sign: 1 },
  { name: "against", sign: -1 },
] as const;

export type LinkName = (typeof LINKS)[number]["name"];

export const Link = {
  AND: 0,
  OR: 1,
  BUT: 2,
  AND_NOT: 3,
  BUT_NOT: 4,
  /** "dull, lifeless", "a dull lifeless film" */
  LIST: 5,
  /** In one sentence, with nothing between them that turns it. */
  NEARBY: 6,
  CONTRAST: 7,
  SYNONYM: 8,
  SIMILAR: 9,
  ANTONYM: 10,
  /** "bore" and "boring", "poor" and "poorly" */
  DERIVED: 11,
  /** "watchable" and "unwatchable" */
  AFFIX: 12,
  /** In joined phrases or clauses: "a good cast and a clever plot", "the cast is good but the plot is thin". */
  PARALLEL: 13,
  AGAINST: 14,
} as const;

/** The two words themselves are joined by a conjunction. */
export const isConjunction = (link: number) => link <= Link.BUT_NOT;

/** Links between terms, as parallel arrays. Each is listed once and holds both ways. */
export interface Edges {
  firsts: Int32Array;
  seconds: Int32Array;
  links: Int32Array;
  /** Times seen in the corpus; for a dictionary's link, how usual the linked senses are, up to FULL_STRENGTH. */
  counts: Int32Array;
}

export const FULL_STRENGTH = 255;
