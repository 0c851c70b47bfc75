import type { Model } from "../model.ts";
import { isContentWord } from "../polarity/paper/features.ts";
import type { Result, ScorableDocument } from "../result.ts";
import { expectAccuracy } from "./expectation.ts";
import { type Finding, findings, type Indicators, type Verdict } from "./findings.ts";
import { compareProfiles } from "./indicators.ts";
import { Overlap } from "./overlap.ts";
import { ProfileBuilder } from "./profile.ts";

export interface Assessment {
  verdict: Verdict;
  /** The expected share of right signs on the positive and negative documents. */
  expectedAccuracy: number;
  /** Where the true share lies, four times in five. */
  range: [number, number];
  /** How many documents the indicators come from. */
  sampled: number;
  indicators: Indicators;
  /** In plain words, the gravest first, each with what to do. */
  reasons: string[];
}

export interface SampledDocument extends ScorableDocument {
  threadDepth: number;
}

const GRAVEST_FIRST: Verdict[] = ["poor", "fair", "good"];

/** How far a model can be trusted on a corpus, judged from a random sample of it and no labels. */
export function assessSample(model: Model, sample: SampledDocument[]): Assessment {
  const profile = new ProfileBuilder();
  const overlap = new Overlap(model.data.fingerprint);
  const totals = { polarMass: 0, rightMass: 0, neutral: 0, contentWords: 0, knownWords: 0 };
  for (const document of sample) {
    const analysis = model.analyzer.analyse(document);
    if (analysis.unsupported) continue;
    overlap.add(document);
    const { parse } = analysis;
    profile.add(parse, document.threadDepth);
    for (let token = 0; token < parse.tokenCount; token++) {
      if (!isContentWord(parse, token)) continue;
      totals.contentWords++;
      totals.knownWords += Number(model.index.knowsWord(parse.words[token]));
    }
    const result = model.scoreAnalysis(document, analysis);
    const [positive, negative] = polarProbabilities(result);
    totals.polarMass += positive + negative;
    totals.rightMass += Math.max(positive, negative);
    totals.neutral += Number(result.label === "neutral");
  }

  const corpus = profile.finish();
  const indicators: Indicators = {
    ...compareProfiles(corpus, model.data.profile),
    confidence: totals.rightMass / totals.polarMass || 0.5,
    coverage: totals.knownWords / (totals.contentWords || 1),
    neutralShare: totals.neutral / (sample.length || 1),
    trainingOverlap: overlap.share,
    unsupportedShare: 1 - profile.documents / (sample.length || 1),
  };
  const { expected, range } = expectAccuracy(indicators, profile.documents);
  const rank = ({ verdict }: Finding) => GRAVEST_FIRST.indexOf(verdict);
  const found = findings({
    indicators,
    expected,
    range,
    documents: profile.documents,
    isArgument: corpus.isArgument,
  }).sort((first, second) => rank(first) - rank(second));
  return {
    verdict: found[0].verdict,
    expectedAccuracy: expected,
    range,
    sampled: sample.length,
    indicators,
    reasons: found.map(({ reason }) => reason),
  };
}

/** A lexicon gives no probabilities, and its sign is right about three times in four where it has one. */
function polarProbabilities({ probabilities, score }: Result): [number, number] {
  return probabilities ? [probabilities.positive, probabilities.negative] : [0.5 + score / 4, 0.5 - score / 4];
}
