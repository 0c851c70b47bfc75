import { buildHashTable, findValues, type HashTable, NOT_FOUND } from "../binary/hash-table.ts";
import { pack, unpack } from "../binary/pack.ts";
import type { Description, Language } from "./article.ts";
import { bestPath, type Crf, type Sequence, scorePositions } from "./crf/chain.ts";
import { ForwardBackward } from "./crf/forward-backward.ts";

export interface OpinionModel extends Crf {
  language: Language;
  labels: string[];
  /** From a feature's key to its row of emissions. */
  vocabulary: HashTable;
}

export interface TypedSentence {
  text: string;
  type: string;
  /** Of this type, given the whole article. */
  probability: number;
}

/** A model holds the hashes of its features, so a change to any feature needs a new version. */
const FORMAT = { name: "opinion-type model", version: 1 };

export const packOpinionModel = (model: OpinionModel) => pack(FORMAT, model);
export const unpackOpinionModel = (bytes: Uint8Array) => unpack<OpinionModel>(FORMAT, bytes);

export function vocabularyOf(keys: Int32Array): HashTable {
  return buildHashTable(keys, [keys.map((_, row) => row)]);
}

/** Keeps the features that the vocabulary has, as their rows. */
export function toSequence({ starts, keys }: Description, vocabulary: HashTable): Sequence {
  const features = new Int32Array(keys.length);
  const keptStarts = new Int32Array(starts.length);
  let kept = 0;
  for (let sentence = 1; sentence < starts.length; sentence++) {
    for (let entry = starts[sentence - 1]; entry < starts[sentence]; entry++) {
      const found = findValues(vocabulary, keys[entry]);
      if (found !== NOT_FOUND) features[kept++] = vocabulary.slots[found];
    }
    keptStarts[sentence] = kept;
  }
  return { starts: keptStarts, features: features.subarray(0, kept) };
}

export function typeSentences(model: OpinionModel, description: Description): TypedSentence[] {
  const { sentences } = description;
  const scores = new Float64Array(sentences.length * model.labelCount);
  scorePositions(model, toSequence(description, model.vocabulary), scores);
  const path = bestPath(model, scores);
  const sums = new ForwardBackward(model, sentences.length);
  sums.run(scores, sentences.length);
  return sentences.map((text, sentence) => ({
    text,
    type: model.labels[path[sentence]],
    probability: Math.round(sums.marginals[sentence * model.labelCount + path[sentence]] * 1e4) / 1e4,
  }));
}
