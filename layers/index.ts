export { InputError, NotFoundError } from "./core/errors.ts";
export type { ScoreOptions } from "./core/model.ts";
export type { Aspect, Evidence, Label, Method, Probabilities, Result, SentenceResult } from "./core/result.ts";
export { type Document, type LoadOptions, load, type Model } from "./library/load.ts";
export { type Article, type Opinions, type OpinionsOptions, opinions } from "./library/opinions.ts";
export { type Override, readOverrides } from "./library/overrides.ts";
export { type TrainingDocument, type TrainingSummary, type TrainOptions, train } from "./library/train.ts";
