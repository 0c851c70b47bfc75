import { WORD } from "../layout";
import { atom, clearFeatures, feature } from "./features";
import { after, BELOW_ON_STACK, CATEGORY, CLUSTER, get, LEFT_LABELS, MARKER, Node, RIGHT_LABELS } from "./nodes";
import { front, top } from "./state";
import { distance } from "./transitions";

/** The features for labelling the arc from `head` to the top of the stack. */
export function describeArc(head: Node): void {
  const child = top;
  const side = atom(0, child < head ? 1 : 0);
  const childTag = atom(1, get(child, CATEGORY)) + side;
  const headTag = atom(2, get(head, CATEGORY)) + side;
  const marker = atom(3, get(child, MARKER));

  clearFeatures();
  feature(childTag + headTag);
  feature(side + atom(4, get(child, WORD)));
  feature(side + atom(5, get(head, WORD)));
  feature(side + atom(6, get(child, CLUSTER)));
  feature(childTag + atom(7, get(head, CLUSTER)));
  feature(childTag + atom(8, get(child, LEFT_LABELS)));
  feature(side + atom(9, get(child, RIGHT_LABELS)));
  feature(headTag + marker);
  feature(side + atom(10, get(head, LEFT_LABELS)));
  feature(side + atom(11, get(head, RIGHT_LABELS)));
  feature(childTag + atom(12, distance(min(child, head), max(child, head))));
  feature(childTag + atom(13, get(after(child, -1), CATEGORY)));
  feature(childTag + atom(14, get(child < head ? get(child, BELOW_ON_STACK) : front, CATEGORY)));
}
