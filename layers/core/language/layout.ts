// What TypeScript and the AssemblyScript kernel must agree on. Both compile this file.

export const MAX_NODES = 512;
/** Blank nodes before and after a sentence, so that features may look past its ends. */
export const PADDING = 3;
export const NODE_INTS = 32;

// The fields of a node, which is one token of the sentence in hand. The caller writes these:
export const WORD = 0;
export const LONG_SUFFIX = 1;
export const SHORT_SUFFIX = 2;
export const PREFIX = 3;
export const SHAPE = 4;
export const ENTRY = 5;
export const INPUT_FIELDS = 6;
// The kernel writes these. HEAD is a node's index within the sentence, or -1.
export const TAG = 6;
export const HEAD = 7;
export const LABEL = 8;

// The bit fields of a dictionary entry, which is 0 for an unknown word.
/** Six bits: one more than the tag of a word that only ever has one. */
export const ONLY_TAG_SHIFT = 0;
/** Five bits: the word's most common tag in reviews. */
export const USUAL_TAG_SHIFT = 6;
/** Six bits: `WordNetClass` flags. */
export const WORDNET_SHIFT = 11;
/** Nine bits: a class of words that have like neighbours. */
export const CLUSTER_SHIFT = 17;
/** Four bits: the rounded-up binary logarithm of one more than the word's count. */
export const FREQUENCY_SHIFT = 26;
export const FOREIGN_SHIFT = 30;

/** The tagger and the labeller each choose among this many classes, with a byte of weight for each. */
export const CLASS_COUNT = 32;
export const TAGGER_ROW_BITS = 16;
export const LABELLER_ROW_BITS = 15;
export const TRANSITION_ROW_BITS = 19;
export const MAX_FEATURES = 128;

export const SHIFT = 0;
export const LEFT_ARC = 1;
export const RIGHT_ARC = 2;
