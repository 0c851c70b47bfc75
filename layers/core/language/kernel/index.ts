// The tagger and the parser, in AssemblyScript. All is integer arithmetic, so every processor gives the same results.
import {
  CLASS_COUNT,
  ENTRY,
  LABELLER_ROW_BITS,
  LEFT_ARC,
  ONLY_TAG_SHIFT,
  RIGHT_ARC,
  SHIFT,
  TAG,
  TAGGER_ROW_BITS,
  TRANSITION_ROW_BITS,
} from "../layout";
import { bestClass, FEATURES, featureCount } from "./features";
import { describeArc } from "./labeller";
import { after, BELOW_ON_STACK, BLANK, clearNodesAfter, FIRST_NODE, get, Node, nodeAt, set } from "./nodes";
import { attach, end, front, shift, startParse, top } from "./state";
import { describeWord } from "./tagger";
import { describeState } from "./transitions";

export { clearNodesAfter, FEATURES, FIRST_NODE, shift, startParse };

export const TAGGER_WEIGHTS: usize = 1 << 17;
export const LABELLER_WEIGHTS: usize = TAGGER_WEIGHTS + (CLASS_COUNT << TAGGER_ROW_BITS);
export const TRANSITION_WEIGHTS: usize = LABELLER_WEIGHTS + (CLASS_COUNT << LABELLER_ROW_BITS);
memory.grow(<i32>((TRANSITION_WEIGHTS + (4 << TRANSITION_ROW_BITS)) >>> 16) - memory.size());

export function tag(count: i32): void {
  clearNodesAfter(count);
  for (let node = FIRST_NODE; node < nodeAt(count); node = after(node, 1)) {
    const onlyTag = (get(node, ENTRY) >>> ONLY_TAG_SHIFT) & 63;
    if (onlyTag) {
      set(node, TAG, onlyTag - 1);
    } else {
      describeWord(node);
      set(node, TAG, bestClass(TAGGER_WEIGHTS, TAGGER_ROW_BITS));
    }
  }
}

export function parse(count: i32): void {
  startParse(count);
  while (front < end || get(top, BELOW_ON_STACK) !== BLANK) {
    const transition = top === BLANK ? SHIFT : front === end ? RIGHT_ARC : bestTransition();
    if (transition === SHIFT) {
      shift();
    } else {
      const head = headFor(transition);
      describeArc(head);
      attach(head, bestClass(LABELLER_WEIGHTS, LABELLER_ROW_BITS));
    }
  }
}

function headFor(transition: i32): Node {
  return transition === LEFT_ARC ? front : get(top, BELOW_ON_STACK);
}

/** A row holds, in its two halves, how much the feature prefers each arc to a shift. One addition sums both. */
function bestTransition(): i32 {
  describeState();
  let sum = 0;
  for (let index: u32 = 0; index < featureCount; index++) {
    sum += load<i32>(TRANSITION_WEIGHTS + (load<u32>(FEATURES + index * 4) >>> (32 - TRANSITION_ROW_BITS)) * 4);
  }
  const left = <i32>(<i16>sum);
  const right = get(top, BELOW_ON_STACK) === BLANK ? 0 : (sum - left) >> 16;
  return max(left, right) <= 0 ? SHIFT : left >= right ? LEFT_ARC : RIGHT_ARC;
}

// Training takes the same steps one at a time. Those that describe return the number of features.

export function wordFeatures(index: i32): u32 {
  describeWord(nodeAt(index));
  return featureCount;
}

export function stateFeatures(): u32 {
  describeState();
  return featureCount;
}

export function arcFeatures(transition: i32): u32 {
  describeArc(headFor(transition));
  return featureCount;
}

export function addArc(transition: i32, label: u32): void {
  attach(headFor(transition), label);
}
