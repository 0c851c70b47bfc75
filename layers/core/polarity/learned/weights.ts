import type { PerfectTable } from "../../binary/perfect-table.ts";

/**
 * The three classes are told apart by two logistic regressions, called heads. Polarity is log(P(positive) / P(negative)),
 * and neutrality is the log-odds of being neither.
 */
export interface Judgement {
  polarity: number;
  neutrality: number;
}

/** A head's logit is Σ weights / √(NORM_FLOOR + Σ ratios²) over the features, plus the terms of its HeadData. */
export const NORM_FLOOR = 4;

/** A feature's value in the table: its weight in the top 22 bits, and the size of its ratio in the other 10. */
const WEIGHT_STEPS = 4096;
const RATIO_STEPS = 64;

export function packWeight(weight: number, ratio: number): number {
  const limited = Math.max(-511, Math.min(511, weight));
  return (Math.round(limited * WEIGHT_STEPS) << 10) | Math.min(1023, Math.round(Math.abs(ratio) * RATIO_STEPS));
}
export const unpackWeight = (packed: number) => (packed >> 10) / WEIGHT_STEPS;

/** The table's part of a head's logit, from the values at `positions`. */
export function sumWeights(slots: Int32Array, positions: Int32Array, head: number): { logit: number; norm: number } {
  let weights = 0;
  let squares = 0;
  for (let at = 0; at < positions.length; at++) {
    const packed = slots[positions[at] + head];
    weights += packed >> 10;
    squares += (packed & 1023) * (packed & 1023);
  }
  const norm = Math.sqrt(NORM_FLOOR + squares / RATIO_STEPS ** 2);
  return { logit: weights / WEIGHT_STEPS / norm, norm };
}

/** The terms of a head's logit that do not come from the table. */
export interface HeadData {
  channelWeights: Float32Array;
  /** Multiplies the prior model's logit. */
  prior: number;
  /** Multiplies `strengthOf`: a text with a clear polarity is seldom neutral. */
  strength: number;
  bias: number;
}

export interface LearnedData {
  /** A value for the polarity head and, if neutral documents were trained on, one for the neutrality head. */
  table: PerfectTable;
  polarity: HeadData;
  /** Absent where neither this model nor its prior knows neutral text. */
  neutrality?: HeadData;
  /** A copy of the model that this one started from. */
  prior?: LearnedData;
}

/** Nothing is known, and nothing is neutral. */
export const NO_JUDGEMENT: Judgement = { polarity: 0, neutrality: 0 };

/**
 * How clear the polarity is. A prior's neutrality has allowed for its own polarity, so then only the gain over that
 * counts; the gain grows slowly near zero, where a corpus's weights give plain facts a little polarity by chance.
 */
export function strengthOf(polarity: number, priorPolarity: number | undefined): number {
  if (priorPolarity === undefined) return Math.log1p(Math.abs(polarity));
  return Math.sqrt(1 + polarity ** 2) - Math.sqrt(1 + priorPolarity ** 2);
}
