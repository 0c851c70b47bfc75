import { LONG_SUFFIX, PREFIX, SHAPE, SHORT_SUFFIX, TAG, WORD } from "../layout";
import { atom, clearFeatures, feature } from "./features";
import { after, clusterOf, get, Node, usualTagOf, wordNetClassesOf } from "./nodes";

/** The features for tagging a node, once those before it are tagged. */
export function describeWord(node: Node): void {
  const previous = after(node, -1);
  const next = after(node, 1);
  const word = atom(0, get(node, WORD));
  const shape = atom(1, get(node, SHAPE));
  const shortSuffix = atom(2, get(node, SHORT_SUFFIX));
  const profile = atom(3, wordNetClassesOf(node) * 32 + usualTagOf(node));
  const cluster = atom(4, clusterOf(node));
  const previousTag = atom(5, get(previous, TAG) + (get(previous, WORD) ? 1 : 0));
  const earlierTag = atom(6, get(after(node, -2), TAG));
  const previousWord = atom(7, get(previous, WORD));
  const nextWord = atom(8, get(next, WORD));
  const nextTag = atom(9, usualTagOf(next));
  const laterTag = atom(10, usualTagOf(after(node, 2)));

  clearFeatures();
  feature(word);
  feature(atom(11, get(node, LONG_SUFFIX)));
  feature(shortSuffix);
  feature(atom(12, get(node, PREFIX)));
  feature(profile);
  feature(cluster);
  feature(shape + atom(13, usualTagOf(node)));
  feature(shape + atom(14, get(previous, SHAPE)) + atom(15, get(next, SHAPE)));
  feature(previousTag + earlierTag);
  feature(previousTag + word);
  feature(previousTag + profile);
  feature(previousTag + nextTag);
  feature(previousWord);
  feature(atom(16, clusterOf(previous)));
  feature(atom(17, clusterOf(after(node, -2))));
  feature(nextWord);
  feature(atom(18, clusterOf(next)));
  feature(atom(19, wordNetClassesOf(next)) + nextTag);
  feature(nextTag + word);
  feature(nextTag + laterTag);
  feature(laterTag + word);
  feature(atom(20, clusterOf(after(node, 2))));
}
