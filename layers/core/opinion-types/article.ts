import { FeatureList, Group } from "./features.ts";

export const LANGUAGE_NAMES = { en: "English", ja: "Japanese" } as const;
export type Language = keyof typeof LANGUAGE_NAMES;

/** Running text, or sentences whose split is to be kept. */
export type Paragraph = string | string[];

/** Adds the features of each of a paragraph's sentences to the list, and returns those sentences. */
export type Analyser = (paragraph: Paragraph, features: FeatureList) => string[];

/** An article's sentences, with the keys of their features. */
export interface Description {
  sentences: string[];
  /** Where each sentence's keys begin, then their total. */
  starts: Int32Array;
  keys: Int32Array;
}

const collector = new FeatureList();

export function describeArticle(paragraphs: Paragraph[], analyse: Analyser): Description {
  const split = paragraphs.map((paragraph) => analyse(paragraph, collector)).filter(({ length }) => length > 0);
  const wording = collector.take();
  const sentences = split.flat();
  let sentence = 0;
  split.forEach(({ length }, paragraph) => {
    for (let inParagraph = 0; inParagraph < length; inParagraph++, sentence++) {
      collector.append(wording.keys.subarray(wording.starts[sentence], wording.starts[sentence + 1]));
      collector.add(Group.bias, 0);
      // A sentence on its own has no place to speak of.
      if (sentences.length > 1) {
        collector.add(Group.LOC, 0, partOf(sentence, sentences.length, 5));
        collector.add(Group.LIP, 0, partOf(inParagraph, length, 3));
        collector.add(Group.LOP, 0, partOf(paragraph, split.length, 5));
      }
      collector.endSentence();
    }
  });
  return { sentences, ...collector.take() };
}

/** Which of `parts` equal parts holds the middle of an item. */
function partOf(index: number, count: number, parts: number): number {
  return Math.floor(((index + 0.5) * parts) / count);
}
