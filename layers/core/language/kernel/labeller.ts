import { GLANCE_FEATURES, LABELLER_ROW_BITS, LABELLER_WEIGHTS, SURE_LABEL_LEAD } from "../layout";
import { atom, feature } from "./features";
import {
  after,
  BELOW_ON_STACK,
  CATEGORY,
  CLUSTER,
  COMMON_WORD,
  distance,
  get,
  LEFT_LABELS,
  LEFTMOST,
  MARKER,
  Node,
  RIGHT_LABELS,
} from "./nodes";
import { leadingClasses } from "./scores";
import { front, top } from "./state";

export const ARC_FEATURE_COUNT = 20;

/** The label of the arc from `head` to the top of the stack. */
export function bestLabel(head: Node): u32 {
  glanceAtArc(head);
  const leaders = leadingClasses(LABELLER_WEIGHTS, LABELLER_ROW_BITS, 0, GLANCE_FEATURES, <i16>SURE_LABEL_LEAD);
  if (popcnt(leaders) === 1) return ctz(leaders);
  studyArc(head);
  return ctz(leadingClasses(LABELLER_WEIGHTS, LABELLER_ROW_BITS, GLANCE_FEATURES, ARC_FEATURE_COUNT, 0));
}

export function glanceAtArc(head: Node): void {
  const child = top;
  const side = atom(0, child < head ? 1 : 0);
  const childTag = atom(1, get(child, CATEGORY)) + side;
  const headTag = atom(2, get(head, CATEGORY)) + side;
  const marker = atom(3, get(child, MARKER));

  feature(0, childTag + headTag);
  feature(1, side + atom(4, get(child, CLUSTER)));
  feature(2, childTag + atom(5, get(child, LEFT_LABELS)));
  feature(3, headTag + marker);
  feature(4, side + atom(6, get(head, LEFT_LABELS)));
  feature(5, childTag + atom(7, distance(min(child, head), max(child, head))));
}

export function studyArc(head: Node): void {
  const child = top;
  const side = atom(8, child < head ? 1 : 0);
  const childTag = atom(9, get(child, CATEGORY)) + side;
  const headTag = atom(10, get(head, CATEGORY)) + side;
  const marker = atom(11, get(child, MARKER));

  feature(6, side + atom(12, get(child, COMMON_WORD)));
  feature(7, side + atom(13, get(head, COMMON_WORD)));
  feature(8, childTag + atom(14, get(head, CLUSTER)));
  feature(9, side + atom(15, get(child, RIGHT_LABELS)));
  feature(10, childTag + atom(16, get(after(child, 1), CATEGORY)));
  feature(11, side + atom(17, get(get(child, LEFTMOST), COMMON_WORD)));
  feature(12, childTag + atom(18, get(head, COMMON_WORD)));
  feature(13, side + atom(19, get(head, RIGHT_LABELS)));
  feature(14, childTag + atom(20, get(after(child, -1), CATEGORY)));
  feature(15, childTag + atom(21, get(child < head ? get(child, BELOW_ON_STACK) : front, CATEGORY)));
  feature(16, headTag + atom(22, get(child, CLUSTER)));
  feature(17, childTag + atom(23, get(after(head, 1), CATEGORY)));
  feature(18, childTag + headTag + atom(24, get(head, MARKER)));
  feature(19, childTag + headTag + marker);
}
