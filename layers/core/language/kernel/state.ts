import {
  FIRST_MODIFIER_TAG,
  FIRST_NOUN_TAG,
  FIRST_VERB_TAG,
  HEAD,
  LABEL,
  MARKING_LABELS,
  PREPOSITION_TAG,
  PUNCTUATION_TAG,
  TAG,
  WORD,
} from "../layout";
import {
  after,
  BELOW_ON_STACK,
  BLANK,
  CATEGORY,
  CLUSTER,
  COMMON_WORD,
  clusterOf,
  FIRST_NODE,
  get,
  indexOf,
  isCommon,
  LANDMARK,
  LEFT_LABELS,
  LEFTMOST,
  MARKER,
  Node,
  nodeAt,
  PHRASE_HEAD,
  RIGHT_LABELS,
  RIGHTMOST,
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
  set(end, PHRASE_HEAD, end);
  set(after(end, 1), PHRASE_HEAD, end);
  let landmark: u32 = 0;
  for (let node = after(end, -1); node >= FIRST_NODE; node = after(node, -1)) {
    const tag = <i32>get(node, TAG);
    const next = after(node, 1);
    const category = tag === PUNCTUATION_TAG ? get(node, WORD) : tag + 1;
    const modifiesNext =
      isNominal(tag, FIRST_MODIFIER_TAG) &&
      isNominal(get(next, TAG), tag < FIRST_NOUN_TAG ? FIRST_MODIFIER_TAG : FIRST_NOUN_TAG);
    clearChildren(node);
    set(node, HEAD, -1);
    set(node, CLUSTER, clusterOf(node));
    set(node, COMMON_WORD, select(get(node, WORD), clusterOf(node) + 1, isCommon(node)));
    set(node, CATEGORY, category);
    set(node, PHRASE_HEAD, modifiesNext ? get(next, PHRASE_HEAD) : node);
    set(node, LANDMARK, landmark);
    if (tag >= FIRST_VERB_TAG && tag !== PREPOSITION_TAG) landmark = category;
  }
}

function isNominal(tag: i32, firstTag: i32): bool {
  return tag >= firstTag && tag < FIRST_VERB_TAG;
}

function clearChildren(node: Node): void {
  set(node, LEFTMOST, BLANK);
  set(node, RIGHTMOST, BLANK);
  set(node, LEFT_LABELS, 0);
  set(node, RIGHT_LABELS, 0);
  set(node, MARKER, 0);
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
    set(head, LEFTMOST, child);
    set(head, LEFT_LABELS, get(head, LEFT_LABELS) | (1 << label));
    if (<i32>label < MARKING_LABELS) set(head, MARKER, get(child, WORD));
  } else {
    set(head, RIGHTMOST, child);
    set(head, RIGHT_LABELS, get(head, RIGHT_LABELS) | (1 << label));
  }
}
