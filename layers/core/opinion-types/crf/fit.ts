import { seededRandom, shuffledIndexes } from "../../random.ts";
import { type Crf, lengthOf, type Sequence, scorePositions } from "./chain.ts";
import { ForwardBackward } from "./forward-backward.ts";

export interface LabelledSequence extends Sequence {
  labels: Int32Array;
}

export interface Problem {
  labelCount: number;
  sequences: LabelledSequence[];
  /** The variance of the Gaussian prior on each feature's weights. */
  variances: Float64Array;
  /** Without transitions, each position is judged alone. */
  hasTransitions: boolean;
}

const TRANSITION_VARIANCE = 1;
const EPOCHS = 15;
/** A handful of articles needs more passes than that. */
const MIN_STEPS = 500;
/** A step over a whole book would overshoot, so training cuts it up, at the cost of one transition a cut. */
const MAX_STEP_POSITIONS = 32;

/** Nears the weights of greatest posterior probability by stochastic gradient descent, whose rate falls to zero. */
export function fitCrf(problem: Problem): Crf {
  const sequences = problem.sequences.flatMap(cutUp);
  const descent = new Descent({ ...problem, sequences });
  const random = seededRandom(1);
  const totalSteps = Math.max(EPOCHS, Math.ceil(MIN_STEPS / sequences.length)) * sequences.length;
  for (let stepsLeft = totalSteps; stepsLeft > 0; ) {
    for (const index of shuffledIndexes(sequences.length, random))
      descent.step(sequences[index], stepsLeft-- / totalSteps);
  }
  return descent.crf;
}

function cutUp({ starts, features, labels }: LabelledSequence): LabelledSequence[] {
  const count = Math.ceil(labels.length / MAX_STEP_POSITIONS);
  return Array.from({ length: count }, (_, piece) => {
    const [first, end] = [piece, piece + 1].map((cut) => Math.floor((cut * labels.length) / count));
    return {
      starts: starts.slice(first, end + 1).map((start) => start - starts[first]),
      features: features.subarray(starts[first], starts[end]),
      labels: labels.subarray(first, end),
    };
  });
}

/** Lowers the negative log-likelihood plus the prior's penalty, one sequence at a time. */
export class Descent {
  readonly crf: Crf;
  /** Each feature's step at the full rate. Words differ in frequency by orders of magnitude, so one size would not do. */
  readonly stepSizes: Float64Array;
  readonly transitionStepSize: number;
  /** The prior's pull on a feature, shared among its occurrences so that a step touches only what is present. */
  private readonly decays: Float64Array;
  private readonly transitionDecay: number;
  private readonly scores: Float64Array;
  private readonly sums: ForwardBackward;

  constructor({ labelCount, sequences, variances, hasTransitions }: Problem) {
    const occurrences = new Int32Array(variances.length);
    let longest = 0;
    let positions = 0;
    for (const sequence of sequences) {
      const { features } = sequence;
      for (let entry = 0; entry < features.length; entry++) occurrences[features[entry]]++;
      longest = Math.max(longest, lengthOf(sequence));
      positions += lengthOf(sequence);
    }
    this.stepSizes = variances.map((variance, feature) => stepSize(variance, occurrences[feature]));
    this.decays = variances.map((variance, feature) => 1 / (variance * occurrences[feature]));
    this.transitionStepSize = hasTransitions ? stepSize(TRANSITION_VARIANCE, positions) : 0;
    this.transitionDecay = 1 / (TRANSITION_VARIANCE * positions);
    this.scores = new Float64Array(longest * labelCount);
    this.sums = new ForwardBackward(labelCount, longest);
    this.crf = {
      labelCount,
      transitions: new Float64Array(labelCount ** 2),
      emissions: new Float64Array(variances.length * labelCount),
    };
  }

  step(sequence: LabelledSequence, rate: number): void {
    const { labelCount, transitions } = this.crf;
    const { labels } = sequence;
    scorePositions(this.crf, sequence, this.scores);
    this.sums.run(transitions, this.scores, labels.length);
    // The likelihood's gradient is the expected count less the observed one.
    const { marginals: errors, expectedTransitions: transitionErrors } = this.sums;
    for (let position = 0; position < labels.length; position++) {
      errors[position * labelCount + labels[position]] -= 1;
      if (position > 0) transitionErrors[labels[position - 1] * labelCount + labels[position]] -= 1;
    }
    for (let transition = 0; transition < transitions.length; transition++) {
      const pull = transitions[transition] * this.transitionDecay * labels.length;
      transitions[transition] -= rate * this.transitionStepSize * (transitionErrors[transition] + pull);
    }
    this.moveEmissions(sequence, errors, rate);
  }

  private moveEmissions({ starts, features }: Sequence, errors: Float64Array, rate: number): void {
    const { stepSizes, decays } = this;
    const { labelCount, emissions } = this.crf;
    for (let position = 0; position < starts.length - 1; position++) {
      const errorRow = position * labelCount;
      for (let entry = starts[position], end = starts[position + 1]; entry < end; entry++) {
        const feature = features[entry];
        const row = feature * labelCount;
        const size = rate * stepSizes[feature];
        const kept = 1 - size * decays[feature];
        for (let label = 0; label < labelCount; label++) {
          emissions[row + label] = kept * emissions[row + label] - size * errors[errorRow + label];
        }
      }
    }
  }
}

function stepSize(variance: number, occurrences: number): number {
  return 1 / (2 / variance + Math.sqrt(occurrences));
}
