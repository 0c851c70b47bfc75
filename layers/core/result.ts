export const METHODS = [
  "learned",
  "structured",
  "structured-independent",
  "bag-of-words",
  "naive-bayes",
  "lexicon",
] as const;
export type Method = (typeof METHODS)[number];

export const LABELS = ["positive", "negative", "neutral", "mixed", "unsupported"] as const;
export type Label = (typeof LABELS)[number];

/** What scoring reads of a document. */
export interface ScorableDocument {
  text: string;
  id?: string;
  title?: string;
  domain?: string;
}

/** UTF-16 indexes into the text as it was given, or into the title where `field` says so. */
export interface Span {
  start: number;
  end: number;
  field?: "title";
}

export interface Evidence extends Span {
  text: string;
  /** A term of log(P(positive) / P(negative)). */
  weight: number;
}

export interface SentenceResult extends Span {
  label: Label;
  score: number;
}

export interface Aspect extends Span {
  text: string;
  opinion: string;
  score: number;
}

export interface Probabilities {
  positive: number;
  negative: number;
  neutral: number;
}

export interface Result {
  id?: string;
  label: Label;
  /** P(positive) − P(negative), or a paper's own value in [-1, 1]. */
  score: number;
  domain?: string;
  probabilities?: Probabilities;
  /** Why the label is `unsupported`. */
  reason?: string;
  evidence?: Evidence[];
  /** What the evidence leaves of log(P(positive) / P(negative)). */
  remainder?: number;
  sentences?: SentenceResult[];
  aspects?: Aspect[];
}
