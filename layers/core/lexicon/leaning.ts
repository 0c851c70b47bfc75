import { Tag } from "../language/parse.ts";
import type { Parameters } from "./fitted.ts";
import type { Sides, Term } from "./graph.ts";

/**
 * The log-odds that a document with the term is positive, less those of any document, shrunk toward `toward`
 * as if `doubt` more documents on each side had agreed with that.
 */
export function logOdds({ positive, negative, expectedPositive }: Sides, doubt: number, toward = 0): number {
  const count = positive + negative;
  const positiveAtPrior = expectedPositive * Math.exp(toward);
  const scale = count / (positiveAtPrior + count - expectedPositive || 1);
  const expected = positiveAtPrior * scale;
  return (
    toward + Math.log(((positive + doubt) / (expected + doubt)) * ((count - expected + doubt) / (negative + doubt)))
  );
}

/** What log-odds say of a term's polarity. Topics lean a little too, so a small leaning counts for almost nothing. */
export function leaningOf({ tag, text }: Term, odds: number, parameters: Parameters): number {
  const { verbLeaning, nounLeaning, leaningFloor } = parameters;
  const trust = tag === Tag.NOUN ? nounLeaning : tag === Tag.VERB ? verbLeaning : 1;
  const floor = tag === Tag.ADJ && !text.includes(" ") ? 0 : leaningFloor / trust;
  return trust * (floor === 0 ? odds : odds - floor * Math.tanh(odds / floor));
}
