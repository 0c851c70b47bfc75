import { buildHashTable, findValues, type HashTable, NOT_FOUND } from "../binary/hash-table.ts";
import { pack, unpack } from "../binary/pack.ts";
import type { Description, Language } from "./article.ts";
import { bestPath, type Crf, type Sequence, scorePositions } from "./crf/chain.ts";
import { ForwardBackward } from "./crf/forward-backward.ts";

export interface OpinionModel extends Crf {
  language: Language;
  /** The commonest first. */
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

/** Sentences that hold no opinion are labelled "other". */
export const isOpinion = (label: string) => label.toLowerCase() !== "other";

/**
 * The best path under-reports the rarer labels, so a sentence keeps the commonest one only at this probability or more.
 * A missed opinion costs a reader about twice what a false one does.
 */
const COMMONEST_THRESHOLD = 0.5;
const NO_OPINION_THRESHOLD = 2 / 3;

/** A model holds the hashes of its features, so a change to any feature needs a new version. */
const FORMAT = { name: "opinion-type model", version: 1 };

export function packOpinionModel(model: OpinionModel): Uint8Array {
  return pack(FORMAT, { ...model, emissions: new Float32Array(model.emissions) });
}

export function unpackOpinionModel(bytes: Uint8Array): OpinionModel {
  const stored = unpack<OpinionModel>(FORMAT, bytes);
  return { ...stored, emissions: new Float64Array(stored.emissions) };
}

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
  const { labels, labelCount } = model;
  const scores = new Float64Array(sentences.length * labelCount);
  scorePositions(model, toSequence(description, model.vocabulary), scores);
  const path = bestPath(model, scores);
  const sums = new ForwardBackward(labelCount, sentences.length);
  sums.run(model.transitions, scores, sentences.length);
  const { marginals } = sums;
  const threshold = isOpinion(labels[0]) ? COMMONEST_THRESHOLD : NO_OPINION_THRESHOLD;
  return sentences.map((text, sentence) => {
    const row = sentence * labelCount;
    let label = path[sentence];
    if (label === 0 && marginals[row] < threshold) {
      label = 1;
      for (let rival = 2; rival < labelCount; rival++)
        if (marginals[row + rival] > marginals[row + label]) label = rival;
    }
    return { text, type: labels[label], probability: Math.round(marginals[row + label] * 1e4) / 1e4 };
  });
}
