import { IntList } from "../binary/int-list.ts";
import type { Language } from "./article.ts";
import { Group, groupOf } from "./features.ts";
import { type LabelledArticle, learnOpinionModel } from "./learn.ts";
import { crossValidate, type Validation } from "./validate.ts";

export const PAPER_FEATURES = ["PE", "RP", "Subj", "LOC", "LIP", "LOP", "OTP"] as const;
type PaperFeature = (typeof PAPER_FEATURES)[number];

export interface AblationRow extends Validation {
  /** "extra" stands for all of the features that the paper lacks. */
  features: (PaperFeature | "extra")[];
}

/** The paper's table, in its order: the predicate as written, with each subset of the other six. Then our default. */
export function* ablate(articles: LabelledArticle[], language: Language, folds: number): Iterable<AblationRow> {
  const validate = (chosen: LabelledArticle[], hasTransitions: boolean) =>
    crossValidate(chosen, folds, (training) => learnOpinionModel(training, language, { hasTransitions }));
  const last = PAPER_FEATURES.length - 1;
  for (let leftOut = 0; leftOut < 2 ** last; leftOut++) {
    const features = PAPER_FEATURES.filter((_, index) => (leftOut & (1 << (last - index))) === 0);
    const groups = [Group.bias, ...features.filter((name) => name !== "OTP").map((name) => Group[name])];
    const reduced = articles.map((article) => keepGroups(article, groups));
    yield { features, ...validate(reduced, features.includes("OTP")) };
  }
  yield { features: [...PAPER_FEATURES, "extra"], ...validate(articles, true) };
}

function keepGroups(article: LabelledArticle, groups: Group[]): LabelledArticle {
  const kept = new IntList();
  const starts = article.starts.map((end, sentence) => {
    for (let entry = article.starts[sentence - 1] ?? end; entry < end; entry++) {
      if (groups.includes(groupOf(article.keys[entry]))) kept.push(article.keys[entry]);
    }
    return kept.length;
  });
  return { ...article, starts, keys: kept.view() };
}
