import {
  GLANCE_FEATURES,
  LONG_SUFFIX,
  PREFIX,
  SHAPE,
  SHORT_SUFFIX,
  SURE_TAG_LEAD,
  TAG,
  TAGGER_ROW_BITS,
  TAGGER_WEIGHTS,
  WORD,
} from "../layout";
import { atom, feature } from "./features";
import { after, clusterOf, get, likelyTagsOf, Node, usualTagOf, wordNetClassesOf } from "./nodes";
import { leadingClasses } from "./scores";

export const WORD_FEATURE_COUNT = 24;

/** The tag of a node, once those before it are tagged. */
export function bestTag(node: Node): u32 {
  glanceAtWord(node);
  const leaders = leadingClasses(TAGGER_WEIGHTS, TAGGER_ROW_BITS, 0, GLANCE_FEATURES, <i16>SURE_TAG_LEAD);
  if (popcnt(leaders) === 1) return ctz(leaders);
  studyWord(node);
  return ctz(leadingClasses(TAGGER_WEIGHTS, TAGGER_ROW_BITS, GLANCE_FEATURES, WORD_FEATURE_COUNT, 0));
}

export function glanceAtWord(node: Node): void {
  const previous = after(node, -1);
  const next = after(node, 1);
  const word = atom(0, get(node, WORD));
  const shape = atom(1, get(node, SHAPE));
  const likelyTags = atom(2, likelyTagsOf(node));
  const previousTag = atom(3, get(previous, TAG));
  const nextTag = atom(4, usualTagOf(next));

  feature(0, word);
  feature(1, likelyTags + shape);
  feature(2, previousTag + likelyTags);
  feature(3, nextTag + likelyTags);
  feature(4, previousTag + atom(5, get(after(node, -2), TAG)));
  feature(5, atom(6, clusterOf(next)));
}

export function studyWord(node: Node): void {
  const previous = after(node, -1);
  const next = after(node, 1);
  const word = atom(7, get(node, WORD));
  const shape = atom(8, get(node, SHAPE));
  const likelyTags = atom(9, likelyTagsOf(node));
  const previousTag = atom(10, get(previous, TAG));
  const nextWord = atom(11, get(next, WORD));
  const nextTag = atom(12, usualTagOf(next));
  const laterTag = atom(13, usualTagOf(after(node, 2)));

  feature(6, atom(14, get(node, LONG_SUFFIX)));
  feature(7, atom(15, get(node, SHORT_SUFFIX)));
  feature(8, atom(16, get(node, PREFIX)));
  feature(9, atom(17, wordNetClassesOf(node)));
  feature(10, atom(18, clusterOf(node)));
  feature(11, shape + atom(19, get(previous, SHAPE)) + atom(20, get(next, SHAPE)));
  feature(12, previousTag + word);
  feature(13, previousTag + nextTag);
  feature(14, atom(21, get(previous, WORD)));
  feature(15, atom(22, clusterOf(previous)));
  feature(16, atom(23, clusterOf(after(node, -2))));
  feature(17, nextWord);
  feature(18, atom(24, likelyTagsOf(next)));
  feature(19, nextTag + word);
  feature(20, nextTag + laterTag);
  feature(21, laterTag + word);
  feature(22, atom(25, clusterOf(after(node, 2))));
  feature(23, atom(26, usualTagOf(after(node, 3))) + likelyTags);
}
