import { LABEL, WORD } from "../layout";
import { atom, clearFeatures, feature } from "./features";
import {
  after,
  BELOW_ON_STACK,
  CATEGORY,
  CLUSTER,
  get,
  LEFT_LABELS,
  LEFTMOST,
  MARKER,
  NODE_BYTES,
  Node,
  RIGHT_LABELS,
  RIGHTMOST,
} from "./nodes";
import { front, top } from "./state";

export function distance(left: Node, right: Node): u32 {
  const words = <u32>((right - left) / NODE_BYTES);
  return select(words, min<u32>(34 - clz(words), 7), words < 5);
}

/** The features for choosing a transition. As is usual, s0, s1 and s2 top the stack, and b0, b1 and b2 come next. */
export function describeState(): void {
  const s0 = top;
  const s1: Node = get(s0, BELOW_ON_STACK);
  const s2: Node = get(s1, BELOW_ON_STACK);
  const b0 = front;
  const b1 = after(b0, 1);
  const s0Word = atom(0, get(s0, WORD));
  const s1Word = atom(1, get(s1, WORD));
  const b0Word = atom(2, get(b0, WORD));
  const b1Word = atom(3, get(b1, WORD));
  const s0Tag = atom(4, get(s0, CATEGORY));
  const s1Tag = atom(5, get(s1, CATEGORY));
  const s2Tag = atom(6, get(s2, CATEGORY));
  const b0Tag = atom(7, get(b0, CATEGORY));
  const b1Tag = atom(8, get(b1, CATEGORY));
  const b2Tag = atom(9, get(after(b0, 2), CATEGORY));
  const s0Cluster = atom(10, get(s0, CLUSTER));
  const s1Cluster = atom(11, get(s1, CLUSTER));
  const b0Cluster = atom(12, get(b0, CLUSTER));
  const s0Lefts = atom(13, get(s0, LEFT_LABELS));
  const s0Rights = atom(14, get(s0, RIGHT_LABELS));
  const s1Lefts = atom(15, get(s1, LEFT_LABELS));
  const s1Rights = atom(16, get(s1, RIGHT_LABELS));
  const b0Lefts = atom(17, get(b0, LEFT_LABELS));
  const s0Marker = atom(18, get(s0, MARKER));
  const b0Marker = atom(19, get(b0, MARKER));
  const s0Left = atom(20, get(get(s0, LEFTMOST), LABEL));
  const s0Right = atom(21, get(get(s0, RIGHTMOST), LABEL));
  const s1Left = atom(22, get(get(s1, LEFTMOST), LABEL));
  const s1Right = atom(23, get(get(s1, RIGHTMOST), LABEL));
  const b0Left = atom(24, get(get(b0, LEFTMOST), LABEL));
  const gapAhead = atom(25, distance(s0, b0));
  const gapBehind = atom(26, distance(s1, s0));

  clearFeatures();
  feature(s0Word + s0Tag);
  feature(s1Word + s1Tag);
  feature(b0Word + b0Tag);
  feature(b1Word + b1Tag);
  feature(s0Tag + b0Tag);
  feature(s0Tag + s1Tag);
  feature(s0Word + b0Word);
  feature(s0Word + s1Word);
  feature(s0Word + b0Tag);
  feature(s0Tag + b0Word);
  feature(s0Word + s1Tag);
  feature(s0Tag + s1Word);
  feature(s0Tag + s1Tag + b0Tag);
  feature(s0Tag + s1Tag + b0Word);
  feature(s0Tag + s1Tag + s2Tag);
  feature(s0Tag + b0Tag + b1Tag);
  feature(s0Tag + b0Word + b1Tag);
  feature(b0Tag + b1Tag + b2Tag);
  feature(s0Tag + b0Tag + b1Tag + b2Tag);
  feature(s0Cluster + b0Tag);
  feature(s0Tag + b0Cluster);
  feature(s0Cluster + s1Tag);
  feature(s0Tag + s1Cluster);
  feature(s0Tag + s0Lefts);
  feature(s0Tag + s0Rights);
  feature(s1Tag + s1Lefts);
  feature(s1Tag + s1Rights + s0Tag);
  feature(b0Tag + b0Lefts);
  feature(s0Tag + b0Tag + b0Lefts);
  feature(s0Tag + b0Tag + s0Lefts);
  feature(s0Tag + s1Tag + s0Lefts);
  feature(s0Marker + s1Word);
  feature(s0Marker + s1Tag + s0Tag);
  feature(s0Marker + b0Tag + s0Tag);
  feature(b0Marker + b0Tag + s0Tag);
  feature(s0Tag + s0Left + s1Tag + s1Left);
  feature(s0Tag + s0Right + b0Tag);
  feature(s0Tag + s0Left + s1Tag + s1Right);
  feature(s0Tag + s0Left + b0Tag + b0Left);
  feature(s0Tag + b0Tag + gapAhead);
  feature(s0Tag + s1Tag + gapBehind);
  feature(s0Word + gapAhead);
}
