import {
  LABEL,
  LEFT_ARC,
  RIGHT_ARC,
  SHIFT,
  SURE_TRANSITION_LEAD,
  TRANSITION_ROW_BITS,
  TRANSITION_WEIGHTS,
} from "../layout";
import { atom, feature } from "./features";
import {
  after,
  BELOW_ON_STACK,
  BLANK,
  CATEGORY,
  CLUSTER,
  COMMON_WORD,
  distance,
  get,
  LANDMARK,
  LEFT_LABELS,
  LEFTMOST,
  MARKER,
  PHRASE_HEAD,
  RIGHT_LABELS,
  RIGHTMOST,
} from "./nodes";
import { front, top } from "./state";

export const STATE_FEATURE_COUNT = 61;

/** A weight holds, in its two halves, how much the feature prefers each arc to a shift. One addition sums both. */
function weight(index: u32, atoms: u32): i32 {
  return load<i32>((feature(index, atoms) >>> (32 - TRANSITION_ROW_BITS)) * 4, TRANSITION_WEIGHTS);
}

export function bestTransition(): i32 {
  const rightPenalty = get(top, BELOW_ON_STACK) === BLANK ? 1 << 16 : 0;
  let sum = glanceAtState();
  let left = <i32>(<i16>sum);
  let right = ((sum - left) >> 16) - rightPenalty;
  const bestArc = max(left, right);
  if (abs(bestArc - max(min(left, right), 0)) <= SURE_TRANSITION_LEAD) {
    sum += studyState();
    left = <i32>(<i16>sum);
    right = ((sum - left) >> 16) - rightPenalty;
  }
  return max(left, right) <= 0 ? SHIFT : left >= right ? LEFT_ARC : RIGHT_ARC;
}

// As is usual, s0, s1 and s2 top the stack, and b0, b1 and b2 come next in the sentence.

export function glanceAtState(): i32 {
  const s0 = top;
  const s1 = get(s0, BELOW_ON_STACK);
  const b0 = front;
  const b1 = after(b0, 1);
  const s0Word = atom(0, get(s0, COMMON_WORD));
  const b0Word = atom(1, get(b0, COMMON_WORD));
  const s0Tag = atom(2, get(s0, CATEGORY));
  const s1Tag = atom(3, get(s1, CATEGORY));
  const b0Tag = atom(4, get(b0, CATEGORY));
  const b1Tag = atom(5, get(b1, CATEGORY));
  const s0Cluster = atom(6, get(s0, CLUSTER));
  const b0Cluster = atom(7, get(b0, CLUSTER));
  const s0Lefts = atom(8, get(s0, LEFT_LABELS));
  const b0Lefts = atom(9, get(b0, LEFT_LABELS));
  const gapBehind = atom(10, distance(s1, s0));
  const phrase = get(b0, PHRASE_HEAD);
  const phraseTag = atom(11, get(phrase, CATEGORY));
  const afterPhrase = atom(12, get(after(phrase, 1), CATEGORY));

  let sum = 0;
  sum += weight(0, s0Word + s0Tag);
  sum += weight(1, b0Word + b0Tag);
  sum += weight(2, s0Tag + s1Tag + b0Tag);
  sum += weight(3, s0Tag + b0Tag + b1Tag);
  sum += weight(4, s0Tag + b0Tag + b0Lefts);
  sum += weight(5, s0Tag + b0Tag + phraseTag + afterPhrase);
  sum += weight(6, s0Tag + s1Tag + s0Lefts);
  sum += weight(7, s0Cluster + b0Tag);
  sum += weight(8, s0Tag + b0Cluster);
  sum += weight(9, s0Tag + s1Tag + gapBehind);
  return sum;
}

export function studyState(): i32 {
  const s0 = top;
  const s1 = get(s0, BELOW_ON_STACK);
  const s2 = get(s1, BELOW_ON_STACK);
  const b0 = front;
  const b1 = after(b0, 1);
  const s0Word = atom(13, get(s0, COMMON_WORD));
  const s1Word = atom(14, get(s1, COMMON_WORD));
  const b0Word = atom(15, get(b0, COMMON_WORD));
  const b1Word = atom(16, get(b1, COMMON_WORD));
  const s0Tag = atom(17, get(s0, CATEGORY));
  const s1Tag = atom(18, get(s1, CATEGORY));
  const s2Tag = atom(19, get(s2, CATEGORY));
  const b0Tag = atom(20, get(b0, CATEGORY));
  const b1Tag = atom(21, get(b1, CATEGORY));
  const b2Tag = atom(22, get(after(b0, 2), CATEGORY));
  const s0Cluster = atom(23, get(s0, CLUSTER));
  const s1Cluster = atom(24, get(s1, CLUSTER));
  const b0Cluster = atom(25, get(b0, CLUSTER));
  const s0Lefts = atom(26, get(s0, LEFT_LABELS));
  const s0Rights = atom(27, get(s0, RIGHT_LABELS));
  const s1Lefts = atom(28, get(s1, LEFT_LABELS));
  const s1Rights = atom(29, get(s1, RIGHT_LABELS));
  const b0Lefts = atom(30, get(b0, LEFT_LABELS));
  const s0Marker = atom(31, get(s0, MARKER));
  const b0Marker = atom(32, get(b0, MARKER));
  const s0Left = atom(33, get(get(s0, LEFTMOST), LABEL));
  const s1Left = atom(34, get(get(s1, LEFTMOST), LABEL));
  const s1Right = atom(35, get(get(s1, RIGHTMOST), LABEL));
  const b0Left = atom(36, get(get(b0, LEFTMOST), LABEL));
  const gapAhead = atom(37, distance(s0, b0));
  const nextPhrase = get(b1, PHRASE_HEAD);
  const nextPhraseTag = atom(38, get(nextPhrase, CATEGORY));
  const afterNextPhrase = atom(39, get(after(nextPhrase, 1), CATEGORY));
  const landmark = atom(40, get(b0, LANDMARK));
  const b1Cluster = atom(41, get(b1, CLUSTER));
  const beforeS0 = atom(42, get(after(s0, -1), CATEGORY));
  const afterS0 = atom(43, get(after(s0, 1), CATEGORY));
  const beforeB0 = atom(44, get(after(b0, -1), CATEGORY));
  const s0LeftWord = atom(45, get(get(s0, LEFTMOST), COMMON_WORD));
  const s0RightWord = atom(46, get(get(s0, RIGHTMOST), COMMON_WORD));
  const b0LeftWord = atom(47, get(get(b0, LEFTMOST), COMMON_WORD));
  const s2Cluster = atom(48, get(s2, CLUSTER));
  const s3Tag = atom(49, get(get(s2, BELOW_ON_STACK), CATEGORY));

  let sum = 0;
  sum += weight(10, s1Word + s1Tag);
  sum += weight(11, b1Word + b1Tag);
  sum += weight(12, s0Tag + b0Tag);
  sum += weight(13, s0Tag + s1Tag);
  sum += weight(14, s0Word + s1Word);
  sum += weight(15, s0Word + b0Tag);
  sum += weight(16, s0Tag + b0Word);
  sum += weight(17, s0Tag + s1Tag + s2Tag);
  sum += weight(18, s0Tag + b0Word + b1Tag);
  sum += weight(19, b0Tag + b1Tag + b2Tag);
  sum += weight(20, s0Cluster + s1Tag);
  sum += weight(21, s0Tag + s1Cluster);
  sum += weight(22, s0Tag + s0Lefts);
  sum += weight(23, s0Tag + s0Rights);
  sum += weight(24, s1Tag + s1Lefts);
  sum += weight(25, s1Tag + s1Rights + s0Tag);
  sum += weight(26, b0Tag + b0Lefts);
  sum += weight(27, s0Marker + s1Word);
  sum += weight(28, s0Marker + s1Tag + s0Tag);
  sum += weight(29, s0Marker + b0Tag + s0Tag);
  sum += weight(30, b0Marker + b0Tag + s0Tag);
  sum += weight(31, s0Tag + s0Left + s1Tag + s1Left);
  sum += weight(32, s0Tag + s0Left + s1Tag + s1Right);
  sum += weight(33, s0Tag + s0Left + b0Tag + b0Left);
  sum += weight(34, s0Tag + b0Tag + gapAhead);
  sum += weight(35, s0Word + gapAhead);
  sum += weight(36, s0Tag + b0Tag + nextPhraseTag + afterNextPhrase);
  sum += weight(37, s0Tag + s1Tag + b0Tag + nextPhraseTag);
  sum += weight(38, s0Tag + b0Tag + landmark);
  sum += weight(39, s0Cluster + b0Cluster);
  sum += weight(40, s0Cluster + s1Cluster);
  sum += weight(41, b0Tag + b1Cluster);
  sum += weight(42, s0Cluster + b0Word);
  sum += weight(43, s0Word + b0Marker);
  sum += weight(44, s0Cluster + b0Marker);
  sum += weight(45, s0Marker + s1Cluster);
  sum += weight(46, s0Marker + s0Cluster + s1Tag);
  sum += weight(47, s0Tag + beforeS0 + b0Tag);
  sum += weight(48, s0Tag + afterS0 + b0Tag + beforeB0);
  sum += weight(49, s0LeftWord + s0Tag + s1Tag);
  sum += weight(50, s0RightWord + s0Tag);
  sum += weight(51, b0LeftWord + b0Tag + s0Tag);
  sum += weight(52, s2Cluster + s0Tag);
  sum += weight(53, s1Tag + s2Tag + s3Tag);
  sum += weight(54, s0Lefts + b0Lefts);
  sum += weight(55, s0Lefts + s1Lefts);
  sum += weight(56, s1Lefts + s1Tag + b0Tag);
  sum += weight(57, s0Cluster + s0Rights + b0Tag);
  sum += weight(58, s0Word + b0Lefts);
  sum += weight(59, b0Word + b1Word);
  sum += weight(60, b0Word + gapAhead);
  return sum;
}
