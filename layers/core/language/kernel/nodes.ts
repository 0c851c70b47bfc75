import { CLUSTER_SHIFT, ENTRY, LABEL, MAX_NODES, NODE_INTS, PADDING, USUAL_TAG_SHIFT, WORDNET_SHIFT } from "../layout";

/** The address of a token's fields. */
export type Node = u32;

export const NODE_BYTES = NODE_INTS * 4;
/** Stands for a missing word or child. */
export const BLANK: Node = <u32>memory.data((MAX_NODES + 2 * PADDING) * NODE_INTS * 4, 64);
export const FIRST_NODE: Node = BLANK + PADDING * NODE_BYTES;

// Fields that only the kernel uses.
export const CLUSTER = LABEL + 1;
/** The tag, told apart by word where the word is grammar: "," from ".", "of" from "in". */
export const CATEGORY = LABEL + 2;
export const BELOW_ON_STACK = LABEL + 3;
export const LEFTMOST = LABEL + 4;
export const RIGHTMOST = LABEL + 5;
export const SECOND_LEFTMOST = LABEL + 6;
export const SECOND_RIGHTMOST = LABEL + 7;
/** Bit sets of the labels of the children on either side. */
export const LEFT_LABELS = LABEL + 8;
export const RIGHT_LABELS = LABEL + 9;
/** The word of the preposition or subordinator that the node has taken. */
export const MARKER = LABEL + 10;
/** The tag of the first verb or stop after the node. */
export const VERB_AHEAD = LABEL + 11;

export function get(node: Node, field: i32): u32 {
  return load<u32>(node + field * 4);
}

export function set(node: Node, field: i32, value: u32): void {
  store<u32>(node + field * 4, value);
}

export function after(node: Node, distance: i32): Node {
  return node + distance * NODE_BYTES;
}

export function nodeAt(index: i32): Node {
  return after(FIRST_NODE, index);
}

export function indexOf(node: Node): i32 {
  return <i32>((node - FIRST_NODE) / NODE_BYTES);
}

export function clusterOf(node: Node): u32 {
  return (get(node, ENTRY) >>> CLUSTER_SHIFT) & 511;
}

export function usualTagOf(node: Node): u32 {
  return (get(node, ENTRY) >>> USUAL_TAG_SHIFT) & 31;
}

export function wordNetClassesOf(node: Node): u32 {
  return (get(node, ENTRY) >>> WORDNET_SHIFT) & 63;
}

export function clearNodesAfter(count: i32): void {
  for (let offset = 0; offset < PADDING * NODE_BYTES; offset += 16) v128.store(nodeAt(count) + offset, i32x4.splat(0));
}
