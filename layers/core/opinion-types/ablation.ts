import type { Language } from "./article.ts";
import { Group } from "./features.ts";
import { EVERY_FEATURE, type FeatureChoice, type LabelledArticle, learnOpinionModel } from "./learn.ts";
import { crossValidate, type Validation } from "./validate.ts";

export const PAPER_FEATURES = ["PE", "RP", "Subj", "LOC", "LIP", "LOP", "OTP"] as const;
type PaperFeature = (typeof PAPER_FEATURES)[number];

export interface AblationRow extends Validation {
  /** "extra" stands for all of the features that the paper lacks. */
  features: (PaperFeature | "extra")[];
}

/** The paper's table, in its order: the predicate as written, with each subset of the other six. Then our default. */
export function* ablate(articles: LabelledArticle[], language: Language, folds: number): Iterable<AblationRow> {
  const validate = (choice: FeatureChoice) =>
    crossValidate(articles, folds, (training) => learnOpinionModel(training, language, choice));
  const last = PAPER_FEATURES.length - 1;
  for (let leftOut = 0; leftOut < 2 ** last; leftOut++) {
    const features = PAPER_FEATURES.filter((_, index) => (leftOut & (1 << (last - index))) === 0);
    const groups = features.filter((name) => name !== "OTP").map((name) => Group[name]);
    yield { features, ...validate({ groups: [Group.bias, ...groups], hasTransitions: features.includes("OTP") }) };
  }
  yield { features: [...PAPER_FEATURES, "extra"], ...validate(EVERY_FEATURE) };
}
