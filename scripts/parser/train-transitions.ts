import { Kernel } from "../../layers/core/language/kernel.ts";
import {
  CLASS_COUNT,
  LABELLER_ROW_BITS,
  LEFT_ARC,
  RIGHT_ARC,
  SHIFT,
  TRANSITION_ROW_BITS,
} from "../../layers/core/language/layout.ts";
import { seededRandom, shuffledIndexes } from "../../layers/core/random.ts";
import type { Example } from "./examples.ts";
import { Perceptron } from "./perceptron.ts";

const TRANSITION_MARGIN = 40;
const LABEL_MARGIN = 12;
/** Small enough that the sum of all features' weights stays within 16 bits. */
const LARGEST_WEIGHT = 300;

/** Trains a greedy arc-hybrid parser with a dynamic oracle (Goldberg and Nivre, 2013), and its labeller. */
export function trainTransitions(examples: Example[], epochs: number) {
  const { nodes, steps, features } = new Kernel();
  const chooser = new Perceptron(features, TRANSITION_ROW_BITS, 3, TRANSITION_MARGIN);
  const labeller = new Perceptron(features, LABELLER_ROW_BITS, CLASS_COUNT, LABEL_MARGIN);
  const random = seededRandom(3);

  function learnSentence({ nodes: input, heads, labels }: Example, explores: boolean): void {
    nodes.set(input);
    steps.clearNodesAfter(heads.length);
    steps.startParse(heads.length);
    const stack: number[] = [];
    let front = 0;
    while (front < heads.length || stack.length > 1) {
      let transition = stack.length === 0 ? SHIFT : RIGHT_ARC;
      if (stack.length > 0 && front < heads.length) {
        const allowed = stack.length > 1 ? 0b111 : 0b011;
        const cheapest = cheapestTransitions(heads, stack, front);
        chooser.score(steps.stateFeatures());
        chooser.learn(cheapest, allowed & ~cheapest);
        transition = chooser.best(explores ? allowed : cheapest);
      }
      if (transition === SHIFT) {
        stack.push(front++);
        steps.shift();
        continue;
      }
      const child = stack.pop() as number;
      labeller.score(steps.arcFeatures(transition));
      const isRight = heads[child] === (transition === LEFT_ARC ? front : stack.at(-1));
      if (isRight && labels[child] >= 0) labeller.learn(1 << labels[child], ~(1 << labels[child]));
      steps.addArc(transition, labeller.best(~0));
    }
  }

  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const index of shuffledIndexes(examples.length, random)) learnSentence(examples[index], epoch > 0);
  }
  return { transitions: packTransitions(chooser.averaged()), labeller: labeller.quantised() };
}

/** The bit set of the transitions that put the fewest gold arcs out of reach. */
function cheapestTransitions(heads: number[], stack: number[], front: number): number {
  const top = stack[stack.length - 1];
  const below = stack.length > 1 ? stack[stack.length - 2] : -1;
  let childrenAhead = 0;
  for (let token = front; token < heads.length; token++) if (heads[token] === top) childrenAhead++;
  let shiftCost = heads[front] < 0 ? 1 : 0;
  for (const token of stack) if (heads[token] === front || (heads[front] === token && token !== top)) shiftCost++;
  const leftCost = childrenAhead + (heads[top] === below || heads[top] > front ? 1 : 0);
  const rightCost = below < 0 ? Infinity : childrenAhead + (heads[top] >= front ? 1 : 0);
  const least = Math.min(shiftCost, leftCost, rightCost);
  return (
    (Number(shiftCost === least) << SHIFT) |
    (Number(leftCost === least) << LEFT_ARC) |
    (Number(rightCost === least) << RIGHT_ARC)
  );
}

function packTransitions(weights: Float64Array): Int32Array {
  const overShift = weights.map((weight, index) => weight - weights[index - (index % 3) + SHIFT]);
  const scale = LARGEST_WEIGHT / overShift.reduce((largest, weight) => Math.max(largest, Math.abs(weight)), 0);
  return Int32Array.from(
    { length: weights.length / 3 },
    (_, row) =>
      Math.round(overShift[row * 3 + LEFT_ARC] * scale) + (Math.round(overShift[row * 3 + RIGHT_ARC] * scale) << 16),
  );
}
