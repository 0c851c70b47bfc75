import { Kernel } from "../../layers/core/language/kernel.ts";
import {
  CLASS_COUNT,
  ENTRY,
  NODE_INTS,
  ONLY_TAG_SHIFT,
  TAG,
  TAGGER_ROW_BITS,
} from "../../layers/core/language/layout.ts";
import { seededRandom, shuffledIndexes } from "../../layers/core/random.ts";
import { type Example, FOLDS } from "./examples.ts";
import { Perceptron } from "./perceptron.ts";

const MARGIN = 20;

export function trainTagger(examples: Example[], epochs: number): Int8Array {
  const { nodes, steps, features } = new Kernel();
  const perceptron = new Perceptron(features, TAGGER_ROW_BITS, CLASS_COUNT, MARGIN);
  const random = seededRandom(2);
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const index of shuffledIndexes(examples.length, random)) {
      const { nodes: input, tags } = examples[index];
      nodes.set(input);
      steps.clearNodesAfter(tags.length);
      for (let token = 0; token < tags.length; token++) {
        let tag = ((nodes[token * NODE_INTS + ENTRY] >>> ONLY_TAG_SHIFT) & 63) - 1;
        if (tag < 0) {
          perceptron.score(steps.wordFeatures(token));
          perceptron.learn(1 << tags[token], ~(1 << tags[token]));
          tag = perceptron.best(~0);
        }
        nodes[token * NODE_INTS + TAG] = tag;
      }
    }
  }
  return perceptron.quantised();
}

/** Tags each example with a tagger that never saw it, so that the parser learns from the mistakes it will meet. */
export function jackknife(examples: Example[], epochs: number): void {
  const kernel = new Kernel();
  for (let fold = 0; fold < FOLDS; fold++) {
    kernel.load({
      tagger: trainTagger(
        examples.filter((example) => example.fold !== fold),
        epochs,
      ),
    });
    for (const { nodes, tags } of examples.filter((example) => example.fold === fold)) {
      kernel.nodes.set(nodes);
      kernel.steps.tag(tags.length);
      nodes.set(kernel.nodes.subarray(0, nodes.length));
    }
  }
}
