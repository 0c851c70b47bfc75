import { type HashTable, lookUp, NOT_FOUND } from "../../binary/hash-table.ts";
import type { Parse } from "../../language/parse.ts";
import { NO_DOMAIN } from "../classes.ts";
import { isContentWord, wordFeature } from "./features.ts";
import { cellDocuments, cellIsPruned, cellNumber, cellPolarity } from "./index-cells.ts";

export interface FeatureIndexData {
  /** From a feature to its summary's place in `cells`. */
  table: HashTable;
  cells: Int32Array;
  /** The number of distinct words, and the sums over them of the documents that hold each. */
  words: { distinct: number; positive: number; negative: number; byDomain: number[] };
}

/** How much of a domain's word distribution is its own; the rest is the whole corpus's. */
const OWN_SHARE = 0.7;

/** Each feature's polarity by domain (Dragoni), and the scores and the domain detection that follow from it. */
export class FeatureIndex {
  private readonly wordsInAllDomains: number;
  private readonly logLikelihoods: Float64Array;
  /** For each domain cell of a word, what the word adds to that domain's log-likelihood. Filled as words are met. */
  private readonly logRatios: Float32Array;

  constructor(private readonly data: FeatureIndexData) {
    this.wordsInAllDomains = data.words.byDomain.reduce((total, count) => total + count);
    this.logLikelihoods = new Float64Array(data.words.byDomain.length);
    this.logRatios = new Float32Array(data.cells.length);
  }

  /** The mean polarity of the known features, in one domain or, with NO_DOMAIN, over all. Zero where none is known. */
  meanPolarity(features: Int32Array, domain: number): number {
    let sum = 0;
    let known = 0;
    for (let at = 0; at < features.length; at++) {
      const polarity = this.polarityOf(features[at], domain);
      if (Number.isNaN(polarity)) continue;
      sum += polarity;
      known++;
    }
    return known === 0 ? 0 : sum / known;
  }

  /** log(P(positive) / P(negative)) by naive Bayes over distinct words, with add-one smoothing and even priors. */
  naiveBayesLogOdds(wordFeatures: Int32Array): number {
    const { table, cells, words } = this.data;
    const sizeRatio = (words.negative + words.distinct) / (words.positive + words.distinct);
    let logOdds = 0;
    for (let at = 0; at < wordFeatures.length; at++) {
      const offset = lookUp(table, wordFeatures[at], NOT_FOUND);
      const documents = offset === NOT_FOUND ? 0 : cellDocuments(cells[offset]);
      if (documents === 0) continue;
      const positive = (documents * (1 + cellPolarity(cells[offset]))) / 2;
      logOdds += Math.log(((positive + 1) / (documents - positive + 1)) * sizeRatio);
    }
    return logOdds;
  }

  knowsWord(word: number): boolean {
    return lookUp(this.data.table, wordFeature(word), NOT_FOUND) !== NOT_FOUND;
  }

  /** The domain under whose word frequencies the text's content words are most likely. */
  detectDomain(parse: Parse): number {
    const { table, cells, words } = this.data;
    const { logLikelihoods, logRatios } = this;
    if (logLikelihoods.length <= 2) return logLikelihoods.length - 1;
    // The larger domain wins where the words say nothing.
    for (let domain = 1; domain < logLikelihoods.length; domain++)
      logLikelihoods[domain] = Math.log(words.byDomain[domain]);

    for (let token = 0; token < parse.tokenCount; token++) {
      if (!isContentWord(parse, token)) continue;
      const offset = lookUp(table, wordFeature(parse.words[token]), NOT_FOUND);
      if (offset === NOT_FOUND) continue;
      const end = offset + cellNumber(cells[offset]);
      if (logRatios[end] === 0) this.fillLogRatios(offset, end);
      for (let at = offset + 1; at <= end; at++) logLikelihoods[cellNumber(cells[at])] += logRatios[at];
    }

    let best = 1;
    for (let domain = 2; domain < logLikelihoods.length; domain++)
      if (logLikelihoods[domain] > logLikelihoods[best]) best = domain;
    return best;
  }

  private fillLogRatios(offset: number, end: number): void {
    const { cells, words } = this.data;
    let documents = 1;
    for (let at = offset + 1; at <= end; at++) documents += cellDocuments(cells[at]);
    const scale = (this.wordsInAllDomains / documents) * (OWN_SHARE / (1 - OWN_SHARE));
    for (let at = offset + 1; at <= end; at++) {
      this.logRatios[at] = Math.log1p((scale * cellDocuments(cells[at])) / words.byDomain[cellNumber(cells[at])]);
    }
  }

  private polarityOf(feature: number, domain: number): number {
    const { table, cells } = this.data;
    const offset = lookUp(table, feature, NOT_FOUND);
    if (offset === NOT_FOUND) return Number.NaN;
    const summary = cells[offset];
    if (domain === NO_DOMAIN) return cellPolarity(summary);
    for (let at = offset + 1; at <= offset + cellNumber(summary); at++) {
      if (cellNumber(cells[at]) === domain) return cellPolarity(cells[at]);
    }
    // The domain's own value may have been dropped for lack of support, and then the shared one stands in.
    return cellIsPruned(summary) ? cellPolarity(summary) : Number.NaN;
  }
}
