import type { Analysis } from "../../analyzer.ts";
import { OVERRIDE_KIND } from "../../grammar/reading.ts";
import { NO_HEAD, type Parse, Tag } from "../../language/parse.ts";
import type { Lexicon } from "../../lexicon/lexicon.ts";
import { VALUE_OF_FULL_SCORE } from "../../overrides/override.ts";
import type { Label, Method } from "../../result.ts";
import { NO_DOMAIN } from "../classes.ts";
import type { FeatureIndex } from "./feature-index.ts";
import { PaperFeatures, wordFeature } from "./features.ts";

export type PaperMethod = Exclude<Method, "learned">;

export function paperVerdict(score: number): { label: Label; score: number } {
  return { label: score > 0 ? "positive" : score < 0 ? "negative" : "neutral", score };
}

/** The papers' methods, each with its own value in [-1, 1]. */
export class PaperMethods {
  private readonly features = new PaperFeatures();

  constructor(
    private readonly index: FeatureIndex,
    private readonly lexicon: Lexicon,
  ) {}

  score(method: PaperMethod, analysis: Analysis, domain: number): number {
    if (method === "lexicon") return balanceOf(this.opinionWords(analysis, domain));
    return this.scoreByIndex(method, analysis.parse, domain);
  }

  /** Each sentence's score, as if it stood alone. */
  scoreSentences(method: PaperMethod, analysis: Analysis, domain: number): number[] {
    const { parse } = analysis;
    const scoreTokens = (start: number, end: number) => this.scoreByIndex(method, sliceOf(parse, start, end), domain);
    const words = method === "lexicon" ? this.opinionWords(analysis, domain) : undefined;
    return Array.from({ length: parse.sentenceCount }, (_, sentence) => {
      const [start, end] = parse.sentenceStarts.subarray(sentence, sentence + 2);
      return words ? balanceOf(words.subarray(start, end)) : scoreTokens(start, end);
    });
  }

  /** Each token's term of the log-odds (naive Bayes) or of the score (the lexicon). The other methods give none. */
  weighTokens(method: PaperMethod, analysis: Analysis, domain: number): { tokenWeights: Float64Array; total: number } {
    const { parse } = analysis;
    if (method === "lexicon") {
      const words = this.opinionWords(analysis, domain);
      const size = sizeOf(words) || 1;
      return { tokenWeights: words.map((score) => score / size), total: balanceOf(words) };
    }
    const tokenWeights = new Float64Array(parse.tokenCount);
    if (method !== "naive-bayes") return { tokenWeights, total: this.scoreByIndex(method, parse, domain) };
    const counted = new Set<number>();
    for (let token = 0; token < parse.tokenCount; token++) {
      const word = wordFeature(parse.words[token]);
      if (parse.tags[token] === Tag.PUNCT || counted.has(word)) continue;
      counted.add(word);
      tokenWeights[token] = this.index.naiveBayesLogOdds(Int32Array.of(word));
    }
    return { tokenWeights, total: this.index.naiveBayesLogOdds(this.features.words(parse)) };
  }

  /** What each token is worth where it stands, by the lexicon or by the user's overrides. */
  private opinionWords({ parse, reading }: Analysis, domain: number): Float64Array {
    const scores = new Float64Array(parse.tokenCount);
    this.lexicon.forEachOpinion(parse, reading, domain, (_entry, score, token) => {
      scores[token] = score;
    });
    for (let opinion = 0; opinion < reading.opinionCount; opinion++) {
      if (reading.opinionKinds[opinion] !== OVERRIDE_KIND) continue;
      scores[reading.opinionHeads[opinion]] = reading.opinionValues[opinion] / VALUE_OF_FULL_SCORE;
    }
    return scores;
  }

  private scoreByIndex(method: PaperMethod, parse: Parse, domain: number): number {
    const { index, features } = this;
    // P(positive) − P(negative)
    if (method === "naive-bayes") return Math.tanh(index.naiveBayesLogOdds(features.words(parse)) / 2);
    if (method === "bag-of-words") return index.meanPolarity(features.words(parse), domain);
    return index.meanPolarity(features.dependencies(parse), method === "structured" ? domain : NO_DOMAIN);
  }
}

const sizeOf = (scores: Float64Array) => scores.reduce((size, score) => size + Math.abs(score), 0);

/** Positive less negative opinion words, as a share of both. */
function balanceOf(scores: Float64Array): number {
  return scores.reduce((sum, score) => sum + score, 0) / (sizeOf(scores) || 1);
}

/** What the papers' features read of one sentence. */
function sliceOf(parse: Parse, start: number, end: number): Parse {
  return {
    ...parse,
    tokenCount: end - start,
    words: parse.words.subarray(start, end),
    tags: parse.tags.subarray(start, end),
    relations: parse.relations.subarray(start, end),
    heads: parse.heads.subarray(start, end).map((head) => (head === NO_HEAD ? head : head - start)),
    wordAt: (token) => parse.wordAt(start + token),
  };
}
