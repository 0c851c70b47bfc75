import type { Analysis } from "../analyzer.ts";
import type { Aspect, Label, Result, SentenceResult } from "../result.ts";
import { findAspects } from "./aspects.ts";
import { findEvidence } from "./evidence.ts";
import { Phrases } from "./phrases.ts";
import { spanOf, textOf } from "./tokens.ts";
import { Tree } from "./tree.ts";
import type { Weighing } from "./weighing.ts";

export type Explanation = Required<Pick<Result, "evidence" | "remainder" | "sentences" | "aspects">>;

/** Turns a method's terms into evidence, sentences and aspects. */
export class Explainer {
  private readonly phrases = new Phrases();
  private readonly tree = new Tree();

  explain(analysis: Analysis, label: Label, weighing: Weighing): Explanation {
    const { parse, reading } = analysis;
    const { phrases, tree } = this;
    phrases.cut(parse, reading);
    tree.reset(parse);
    const sentences: SentenceResult[] = [];
    const aspects: Aspect[] = [];
    const weights = weighing.weightsInSentence;
    for (const [index, { label, score }] of weighing.sentences.entries()) {
      const start = parse.sentenceStarts[index];
      const end = parse.sentenceStarts[index + 1];
      sentences.push(Object.assign(spanOf(analysis, start, end - 1), { label, score }));
      for (const [thing, claim] of findAspects({
        parse,
        reading,
        tree,
        phrases,
        start,
        end,
        score,
        isNeutral: label === "neutral",
        weights,
      })) {
        aspects.push({
          text: textOf(parse, thing.first, thing.last),
          ...spanOf(analysis, thing.first, thing.last),
          opinion: textOf(parse, claim.first, claim.last),
          score: Math.round(claim.score * 1e3) / 1e3,
        });
      }
    }
    const evidence = findEvidence(analysis, phrases, weighing.tokenWeights, label === "neutral");
    const remainder = evidence.reduce((rest, { weight }) => rest - weight, weighing.total);
    return { evidence, remainder, sentences, aspects };
  }
}
