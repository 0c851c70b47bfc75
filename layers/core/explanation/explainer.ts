import type { Analysis } from "../analyzer.ts";
import type { Label, Result } from "../result.ts";
import { AspectFinder } from "./aspects.ts";
import { findEvidence } from "./evidence.ts";
import { Phrases } from "./phrases.ts";
import { spanOf } from "./tokens.ts";
import type { Weighing } from "./weighing.ts";

export type Explanation = Required<Pick<Result, "evidence" | "remainder" | "sentences" | "aspects">>;

/** Turns a method's terms into evidence, sentences and aspects. */
export class Explainer {
  private readonly phrases = new Phrases();
  private readonly aspects = new AspectFinder();

  explain(analysis: Analysis, label: Label, weighing: Weighing): Explanation {
    const { sentenceStarts } = analysis.parse;
    this.phrases.cut(analysis.parse, analysis.reading);
    const evidence = findEvidence(analysis, this.phrases, weighing.tokenWeights, label === "neutral");
    return {
      evidence,
      remainder: evidence.reduce((rest, { weight }) => rest - weight, weighing.total),
      sentences: weighing.sentences.map(({ label, score }, sentence) => ({
        ...spanOf(analysis, sentenceStarts[sentence], sentenceStarts[sentence + 1] - 1),
        label,
        score,
      })),
      aspects: this.aspects.find(analysis, this.phrases, weighing.weightsInSentence),
    };
  }
}
