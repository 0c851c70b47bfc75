import type { Analysis } from "../analyzer.ts";
import { Relation } from "../language/parse.ts";
import type { Evidence } from "../result.ts";
import { type Phrases, sumOver } from "./phrases.ts";
import { isTelling, spanOf, textOf } from "./tokens.ts";

const MAX_PHRASES = 8;
/** A phrase is a reason if it has this share of the strongest one's weight. One with no opinion word needs more. */
const LEAST_SHARE = 0.2;
const LEAST_SHARE_WITHOUT_OPINION = 0.4;
const LEAST_WEIGHT = 0.05;

interface Candidate {
  first: number;
  weight: number;
  hasOpinion: boolean;
}

/** The phrases that weigh most, in text order. In a neutral text only opinions are reasons: the rest is noise. */
export function findEvidence(
  analysis: Analysis,
  phrases: Phrases,
  tokenWeights: Float64Array,
  isNeutral: boolean,
): Evidence[] {
  const { parse } = analysis;
  const { lasts, values } = phrases;
  const candidates: Candidate[] = [];
  let strongest = 0;
  for (let first = 0; first < parse.tokenCount; first = lasts[first] + 1) {
    const weight = sumOver(tokenWeights, first, lasts[first]);
    if (Math.abs(weight) < LEAST_WEIGHT) continue;
    let hasOpinion = false;
    let tells = false;
    let isSubject = false;
    for (let token = first; token <= lasts[first]; token++) {
      hasOpinion ||= values[token] !== 0;
      tells ||= !isNeutral && isTelling(parse, token);
      isSubject ||= parse.relations[token] === Relation.nsubj && parse.heads[token] > lasts[first];
    }
    // "The staff" is what a reason is about, whatever the model has learned of the word.
    if (!hasOpinion && (!tells || isSubject)) continue;
    candidates.push({ first, weight, hasOpinion });
    strongest = Math.max(strongest, Math.abs(weight));
  }
  return candidates
    .filter(
      (each) => Math.abs(each.weight) >= strongest * (each.hasOpinion ? LEAST_SHARE : LEAST_SHARE_WITHOUT_OPINION),
    )
    .sort((one, other) => Math.abs(other.weight) - Math.abs(one.weight))
    .slice(0, MAX_PHRASES)
    .sort((one, other) => one.first - other.first)
    .map(({ first, weight }) => ({
      text: textOf(parse, first, lasts[first]),
      ...spanOf(analysis, first, lasts[first]),
      weight: Math.round(weight * 1e4) / 1e4,
    }));
}
