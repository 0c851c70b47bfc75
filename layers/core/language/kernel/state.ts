import { HEAD, LABEL, TAG, WORD } from "../layout";
import {
  after,
  BELOW_ON_STACK,
  BLANK,
  CATEGORY,
  CLUSTER,
  clusterOf,
  FIRST_NODE,
  get,
  indexOf,
  LEFT_LABELS,
  LEFTMOST,
  MARKER,
  Node,
  nodeAt,
  RIGHT_LABELS,
  RIGHTMOST,
  SECOND_LEFTMOST,
  SECOND_RIGHTMOST,
  set,
} from "./nodes";

// The state of an arc-hybrid parse: a stack of subtrees, and the words still to read.
export let top: Node = BLANK;
export let front: Node = FIRST_NODE;
export let end: Node = FIRST_NODE;

export function startParse(count: i32): void {
  top = BLANK;
  front = FIRST_NODE;
  end = nodeAt(count);
  clearChildren(BLANK);
  clearChildren(end);
  set(BLANK, BELOW_ON_STACK, BLANK);
  for (let node = FIRST_NODE; node < end; node = after(node, 1)) {
    clearChildren(node);
    set(node, HEAD, -1);
    set(node, CLUSTER, clusterOf(node));
    set(node, CATEGORY, get(node, TAG) + 1);
  }
}

function clearChildren(node: Node): void {
  v128.store(node + LEFTMOST * 4, i32x4.splat(<i32>BLANK));
  v128.store(node + LEFT_LABELS * 4, i32x4.splat(0));
}

export function shift(): void {
  set(front, BELOW_ON_STACK, top);
  top = front;
  front = after(front, 1);
}

/** Takes the top of the stack off, as a child of `head`. */
export function attach(head: Node, label: u32): void {
  const child = top;
  top = get(child, BELOW_ON_STACK);
  set(child, HEAD, indexOf(head));
  set(child, LABEL, label + 1);
  if (child < head) {
    set(head, SECOND_LEFTMOST, get(head, LEFTMOST));
    set(head, LEFTMOST, child);
    set(head, LEFT_LABELS, get(head, LEFT_LABELS) | (1 << label));
    if (label < 3) set(head, MARKER, get(child, WORD));
  } else {
    set(head, SECOND_RIGHTMOST, get(head, RIGHTMOST));
    set(head, RIGHTMOST, child);
    set(head, RIGHT_LABELS, get(head, RIGHT_LABELS) | (1 << label));
  }
}
