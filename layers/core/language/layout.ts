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
/** Five bits each: the word's most common tag in reviews, and its next most common. */
export const USUAL_TAG_SHIFT = 0;
export const SECOND_TAG_SHIFT = 5;
/** One bit: the word has no other tag, so the tagger skips it. */
export const ONLY_TAG_SHIFT = 10;
/** Six bits: `WordNetClass` flags. */
export const WORDNET_SHIFT = 11;
/** Nine bits: a class of words that have like neighbours. */
export const CLUSTER_SHIFT = 17;
/** Four bits: the rounded-up binary logarithm of one more than the word's count. */
export const FREQUENCY_SHIFT = 26;
/** One bit: a common word of another language. */
export const FOREIGN_SHIFT = 30;

// Where the groups of FINE_TAGS begin.
export const FIRST_MODIFIER_TAG = 7;
export const FIRST_NOUN_TAG = 14;
export const FIRST_VERB_TAG = 17;
export const PUNCTUATION_TAG = 25;
export const PREPOSITION_TAG = 31;
/** The first LABELS, whose words mark their head: "case", "mark" and "cc". */
export const MARKING_LABELS = 3;

/** The tagger and the labeller each choose among this many classes, with a byte of weight for each. */
export const CLASS_COUNT = 32;
export const TAGGER_ROW_BITS = 15;
export const LABELLER_ROW_BITS = 15;
export const TRANSITION_ROW_BITS = 19;
export const MAX_FEATURES = 128;

// Most decisions are easy. Each begins with a glance at a few features, and ends there if one choice leads by this much.
export const SURE_TAG_LEAD = 80;
export const SURE_LABEL_LEAD = 72;
export const SURE_TRANSITION_LEAD = 180;
export const GLANCE_FEATURES = 6;
export const TRANSITION_GLANCE_FEATURES = 10;

// Where the weights lie in the kernel's memory.
export const TAGGER_WEIGHTS = 1 << 17;
export const LABELLER_WEIGHTS = TAGGER_WEIGHTS + (CLASS_COUNT << TAGGER_ROW_BITS);
export const TRANSITION_WEIGHTS = LABELLER_WEIGHTS + (CLASS_COUNT << LABELLER_ROW_BITS);
export const MEMORY_BYTES = TRANSITION_WEIGHTS + (4 << TRANSITION_ROW_BITS);

export const SHIFT = 0;
export const LEFT_ARC = 1;
export const RIGHT_ARC = 2;
