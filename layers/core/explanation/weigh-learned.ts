import type { Passage } from "../polarity/learned/features.ts";
import type { LearnedMethod, Verdict } from "../polarity/learned/method.ts";
import type { Weighing } from "./explainer.ts";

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
