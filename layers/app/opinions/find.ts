import { LANGUAGE_NAMES, type Language, type Paragraph } from "../../core/opinion-types/article.ts";
import {
  type OpinionModel,
  type TypedSentence,
  typeSentences,
  unpackOpinionModel,
} from "../../core/opinion-types/model.ts";
import { readWeights } from "../../weights/index.ts";
import { describe } from "./describe.ts";

export interface Article {
  id: string;
  paragraphs: Paragraph[];
}

export interface Opinions {
  id: string;
  language?: Language;
  sentences: TypedSentence[];
  /** Why there are no sentences. */
  reason?: string;
}

const shipped: Partial<Record<Language, OpinionModel>> = {};

function shippedModel(language: Language): OpinionModel {
  shipped[language] ??= unpackOpinionModel(readWeights(`opinions-${language}`));
  return shipped[language];
}

/** Types each sentence, by default with the shipped model of the article's language. */
export async function findOpinions({ id, paragraphs }: Article, model?: OpinionModel): Promise<Opinions> {
  const described = await describe(paragraphs);
  if (described.reason !== undefined) return { id, sentences: [], reason: described.reason };
  const { language, description } = described;
  if (model && model.language !== language) {
    return { id, language, sentences: [], reason: `the model is for ${LANGUAGE_NAMES[model.language]}` };
  }
  return { id, language, sentences: typeSentences(model ?? shippedModel(language), description) };
}
