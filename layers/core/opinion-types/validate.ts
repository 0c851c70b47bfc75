import { seededRandom, shuffledIndexes } from "../random.ts";
import type { LabelledArticle } from "./learn.ts";
import { isOpinion, type OpinionModel, typeSentences } from "./model.ts";

export interface Scores {
  precision: number;
  recall: number;
  f1: number;
}

export interface Validation {
  labels: (Scores & { label: string; sentences: number })[];
  macroF1: number;
  /** Each label's F, weighted by its number of sentences. */
  weightedF1: number;
  /** Every other label against "other", where the labels have it. */
  opinion?: Scores;
}

type Outcome = { actual: string; predicted: string };

/** Types each article with a model that was learned from the other folds. */
export function crossValidate(
  articles: LabelledArticle[],
  folds: number,
  learn: (training: LabelledArticle[]) => OpinionModel,
): Validation {
  const order = shuffledIndexes(articles.length, seededRandom(1));
  const outcomes = Array.from({ length: folds }, (_, fold) => {
    const model = learn(articles.filter((_, article) => order[article] % folds !== fold));
    return outcomesOf(
      model,
      articles.filter((_, article) => order[article] % folds === fold),
    );
  });
  return summarise(outcomes.flat());
}

export function outcomesOf(model: OpinionModel, articles: LabelledArticle[]): Outcome[] {
  return articles.flatMap((article) =>
    typeSentences(model, article).map(({ type }, sentence) => ({ actual: article.labels[sentence], predicted: type })),
  );
}

export function summarise(outcomes: Outcome[]): Validation {
  const names = [...new Set(outcomes.map(({ actual }) => actual))].sort();
  const labels = names.map((label) => ({
    label,
    sentences: outcomes.filter(({ actual }) => actual === label).length,
    ...scoresOf(outcomes, (name) => name === label),
  }));
  return {
    labels,
    macroF1: labels.reduce((sum, { f1 }) => sum + f1, 0) / labels.length,
    weightedF1: labels.reduce((sum, { f1, sentences }) => sum + f1 * sentences, 0) / outcomes.length,
    opinion: names.every(isOpinion) ? undefined : scoresOf(outcomes, isOpinion),
  };
}

function scoresOf(outcomes: Outcome[], isSought: (label: string) => boolean): Scores {
  const found = outcomes.filter(({ predicted }) => isSought(predicted));
  const right = found.filter(({ actual }) => isSought(actual)).length;
  const sought = outcomes.filter(({ actual }) => isSought(actual)).length;
  return {
    precision: right / found.length || 0,
    recall: right / sought || 0,
    f1: (2 * right) / (found.length + sought),
  };
}
