import type { Analysis } from "../analyzer.ts";
import type { Passage } from "../polarity/learned/features.ts";
import type { LearnedMethod, Verdict } from "../polarity/learned/method.ts";
import { type PaperMethod, type PaperMethods, paperVerdict } from "../polarity/paper/methods.ts";
import type { Label } from "../result.ts";

/** How a method came to its score. */
export interface Weighing {
  /** The sum that the score is made from, and each token's term of it. */
  total: number;
  tokenWeights: Float64Array;
  /** Each sentence's verdict, and each token's term of its sentence's sum, as if the sentence stood alone. */
  sentences: { label: Label; score: number }[];
  weightsInSentence: Float64Array;
}

export function weighLearned(method: LearnedMethod, text: Passage): Weighing & { verdict: Verdict } {
  const { tokenCount, sentenceCount } = text.parse;
  const tokenWeights = new Float64Array(tokenCount);
  const judgement = method.weighTokens(text, tokenWeights);
  const verdict = method.verdict(text, judgement);
  const total = judgement.polarity;
  if (sentenceCount === 1)
    return { verdict, total, tokenWeights, sentences: [verdict], weightsInSentence: tokenWeights };

  const weightsInSentence = new Float64Array(tokenCount);
  const sentences: Verdict[] = [];
  for (let firstSentence = 0; firstSentence < sentenceCount; firstSentence++) {
    const sentence = { ...text, firstSentence, endSentence: firstSentence + 1 };
    sentences.push(method.verdict(sentence, method.weighTokens(sentence, weightsInSentence)));
  }
  return { verdict, total, tokenWeights, sentences, weightsInSentence };
}

export function weighPaper(methods: PaperMethods, method: PaperMethod, analysis: Analysis, domain: number): Weighing {
  const { tokenWeights, total } = methods.weighTokens(method, analysis, domain);
  const sentences = methods.scoreSentences(method, analysis, domain).map(paperVerdict);
  return { total, tokenWeights, sentences, weightsInSentence: tokenWeights };
}
