/** What the sentence around a token does to its meaning. */
export const Context = {
  /** Truly negated: "not clean", "nobody enjoyed", but not "not only clean" or "can't wait". */
  NEGATED: 1,
  /** Not claimed as fact: conditions, wishes, expectations and counterfactuals. */
  HYPOTHETICAL: 2,
  /** Granted, and then outweighed: before "but", or under "although" and "despite". */
  CONCEDED: 4,
} as const;

/** Why a word does not mean here what it usually does, or PLAIN. A learner does well to count each as another word. */
export const Sense = {
  PLAIN: 0,
  /** In a set phrase: "to die for", "thanks for nothing". */
  IN_PRAISE: 1,
  IN_BLAME: 2,
  /** Neither opinion nor negation: "best regards", "awfully kind", "couldn't be happier". */
  IDLE: 3,
  /** An opinion word turned around, or the negator that turns blame into praise. */
  REVERSED: 4,
  /** An opinion word that is only supposed, asked about or mentioned. */
  UNCLAIMED: 5,
} as const;

/** How an opinion is put. A model learns how far to trust each kind. */
export const OpinionKind = {
  ADJECTIVE: 0,
  VERB: 1,
  NOUN: 2,
  PHRASE: 3,
  EMOJI: 4,
  NEGATED: 5,
  /** "if it breaks" */
  HYPOTHETICAL: 6,
  /** "would have been great", "I wanted to love it" */
  UNMET: 7,
  CONCEDED: 8,
  AFTER_CONTRAST: 9,
  QUESTION: 10,
  COMPARISON: 11,
  /** In scare quotes, or part of a name: "Great Falls". */
  NAME: 12,
  /** A good or bad thing that a text may only be about: "war", "wedding". */
  TOPIC: 13,
} as const;

export const OPINION_KIND_COUNT = Object.keys(OpinionKind).length;
/** The kind of an opinion that a user's override put in the reading. No model learns how far to trust it. */
export const OVERRIDE_KIND = OPINION_KIND_COUNT;

/** What the grammar finds in one parse. The arrays may be longer than their counts, and are reused by the next call. */
export interface Reading {
  /** For each token, bits of `Context`. */
  readonly contexts: Uint8Array;
  /** For each token, a `Sense`. */
  readonly senses: Uint8Array;
  /** Opinions come in text order. Their spans lie within one sentence and never overlap. */
  readonly opinionCount: number;
  /** The token that carries the opinion. */
  readonly opinionHeads: Int32Array;
  /** The first and last token of a readable phrase, such as "not very clean". */
  readonly opinionFirsts: Int32Array;
  readonly opinionLasts: Int32Array;
  /** From about -4 to 4, after negation, degree, comparison and mood. Never 0. */
  readonly opinionValues: Float32Array;
  readonly opinionKinds: Uint8Array;
  /** What a word or phrase that starts at `token` and is worth `value` on its own is worth where it stands. */
  valueInContext(token: number, value: number): number;
  /** Where the readable phrase around `token` starts: at its negator or degree word, if it has one nearby. */
  phraseStart(token: number): number;
  /** Whether these sentences, whose first opinion is given, hold real praise and real blame in balance. */
  isDivided(firstSentence: number, endSentence: number, firstOpinion: number): boolean;
}
