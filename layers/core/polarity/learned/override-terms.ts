import { OVERRIDE_KIND } from "../../grammar/reading.ts";
import { type LearnedFeatures, opinionsIn, type Passage } from "./features.ts";
import type { Judgement } from "./weights.ts";

/** Log-odds for each unit of an override's value: enough for a score of ±0.5 to decide a short text. */
const OVERRIDE_WEIGHT = 3;
/** Beside the faintest override a text may be this neutral, in log-odds; beside a clear one it cannot be neutral. */
const NEUTRALITY_CEILING = 4;

export function withOverrides(judgement: Judgement, { overrideSum, overrideSize }: LearnedFeatures): Judgement {
  if (overrideSize === 0) return judgement;
  return {
    polarity: judgement.polarity + OVERRIDE_WEIGHT * overrideSum,
    neutrality: Math.min(judgement.neutrality, NEUTRALITY_CEILING - 2 * OVERRIDE_WEIGHT * overrideSize),
  };
}

export function shareOverrides(features: LearnedFeatures, passage: Passage, tokenWeights: Float64Array): void {
  if (features.overrideSize === 0) return;
  const { opinionKinds, opinionHeads, opinionValues } = passage.reading;
  for (let [opinion, end] = opinionsIn(passage); opinion < end; opinion++) {
    if (opinionKinds[opinion] !== OVERRIDE_KIND) continue;
    tokenWeights[opinionHeads[opinion]] += OVERRIDE_WEIGHT * features.channelScale * opinionValues[opinion];
  }
}
