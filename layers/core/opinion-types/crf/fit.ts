import { type Crf, lengthOf, type Sequence, scorePositions } from "./chain.ts";
import { ForwardBackward } from "./forward-backward.ts";
import { minimise, type Objective } from "./minimise.ts";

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
/** What one occurrence of a feature typically adds to the loss's second derivative. */
const CURVATURE = 0.02;

/** The weights of greatest posterior probability. */
export function fitCrf(problem: Problem): Crf {
  return asCrf(problem, minimise(penalisedLoss(problem), stepScales(problem)));
}

/** Views one vector as the transitions and then the emissions. */
export function asCrf({ labelCount }: Problem, weights: Float64Array) {
  const split = labelCount ** 2;
  return { labelCount, transitions: weights.subarray(0, split), emissions: weights.subarray(split) };
}

/** The negative log-likelihood of the labels, plus the prior's penalty. */
export function penalisedLoss(problem: Problem): Objective {
  const { labelCount, sequences, hasTransitions } = problem;
  const longest = sequences.reduce((most, sequence) => Math.max(most, lengthOf(sequence)), 0);
  const scores = new Float64Array(longest * labelCount);
  const precisions = priorPrecisions(problem);

  return (weights, gradient) => {
    const crf = asCrf(problem, weights);
    const slopes = asCrf(problem, gradient);
    const sums = new ForwardBackward(crf, longest);
    let loss = penalise(weights, precisions, gradient);
    for (const sequence of sequences) {
      const { labels } = sequence;
      scorePositions(crf, sequence, scores);
      loss += sums.run(scores, labels.length);
      for (let position = 0; position < labels.length; position++) {
        loss -= scores[position * labelCount + labels[position]];
        sums.marginals[position * labelCount + labels[position]] -= 1;
        if (position === 0) continue;
        const transition = labels[position - 1] * labelCount + labels[position];
        loss -= crf.transitions[transition];
        slopes.transitions[transition] -= 1;
      }
      spreadErrors(sequence, sums.marginals, labelCount, slopes.emissions);
    }
    sums.expectedTransitions.forEach((expected, transition) => {
      slopes.transitions[transition] = hasTransitions ? slopes.transitions[transition] + expected : 0;
    });
    return loss;
  };
}

function penalise(weights: Float64Array, precisions: Float64Array, gradient: Float64Array): number {
  let penalty = 0;
  for (let index = 0; index < weights.length; index++) {
    gradient[index] = weights[index] * precisions[index];
    penalty += gradient[index] * weights[index];
  }
  return penalty / 2;
}

function spreadErrors({ starts, features }: Sequence, errors: Float64Array, labelCount: number, slopes: Float64Array) {
  for (let position = 0; position < starts.length - 1; position++) {
    const end = starts[position + 1];
    for (let label = 0; label < labelCount; label++) {
      const error = errors[position * labelCount + label];
      for (let entry = starts[position]; entry < end; entry++) slopes[features[entry] * labelCount + label] += error;
    }
  }
}

function priorPrecisions({ labelCount, variances }: Problem): Float64Array {
  const precisions = new Float64Array((labelCount + variances.length) * labelCount).fill(1 / TRANSITION_VARIANCE);
  for (let feature = 0, index = labelCount ** 2; feature < variances.length; feature++) {
    for (let label = 0; label < labelCount; label++) precisions[index++] = 1 / variances[feature];
  }
  return precisions;
}

function stepScales(problem: Problem): Float64Array {
  const { labelCount, sequences, variances } = problem;
  // A previous label is like one more feature of a position, and has the same kind of row.
  const occurrences = new Int32Array(labelCount + variances.length);
  for (const { features, labels } of sequences) {
    for (let position = 0; position < labels.length; position++) occurrences[labels[position]]++;
    for (let entry = 0; entry < features.length; entry++) occurrences[labelCount + features[entry]]++;
  }
  const scales = priorPrecisions(problem);
  for (let index = 0; index < scales.length; index++) {
    scales[index] = 1 / (scales[index] + CURVATURE * occurrences[(index / labelCount) | 0]);
  }
  return scales;
}
