import type { Analysis, Analyzer } from "./analyzer.ts";
import { Domains } from "./domains.ts";
import { InputError } from "./errors.ts";
import { Explainer } from "./explanation/explainer.ts";
import { weighLearned } from "./explanation/weigh-learned.ts";
import { Lexicon } from "./lexicon/lexicon.ts";
import type { ModelData } from "./model-file.ts";
import { NO_DOMAIN } from "./polarity/classes.ts";
import { wholeText } from "./polarity/learned/features.ts";
import { LearnedMethod } from "./polarity/learned/method.ts";
import { FeatureIndex } from "./polarity/paper/feature-index.ts";
import { PaperFeatures } from "./polarity/paper/features.ts";
import { METHODS, type Method, type Result, type ScorableDocument } from "./result.ts";

export interface ScoreOptions {
  method?: Method;
  /** Overrules the document's own domain. With neither, the domain is detected. */
  domain?: string;
  explain?: boolean;
}

/** A compiled model, in memory. Scoring is synchronous and touches no storage. */
export class Model {
  readonly domains: Domains;
  readonly lexicon: Lexicon;
  private readonly learned?: LearnedMethod;
  private readonly index: FeatureIndex;
  private readonly paperFeatures = new PaperFeatures();
  private readonly explainer = new Explainer();

  constructor(
    readonly data: ModelData,
    readonly analyzer: Analyzer,
  ) {
    this.domains = new Domains(data.domains);
    this.lexicon = new Lexicon(data.lexicon);
    this.learned = data.learned && new LearnedMethod(data.learned);
    this.index = new FeatureIndex(data.index);
  }

  score(input: string | ScorableDocument, options: ScoreOptions = {}): Result {
    const document = typeof input === "string" ? { text: input } : input;
    return this.scoreAnalysis(document, this.analyzer.analyse(document), options);
  }

  /** For callers that have other uses for the analysis, so that a text is parsed once. */
  scoreAnalysis(document: ScorableDocument, analysis: Analysis, options: ScoreOptions = {}): Result {
    this.checkOptions(options);
    const { id } = document;
    if (analysis.unsupported) return { id, label: "unsupported", score: 0, reason: analysis.unsupported };

    const { method = "learned" } = options;
    const given = this.domains.numberOf(options.domain ?? document.domain);
    const domainNumber =
      given === NO_DOMAIN && this.dependsOnDomain(method) ? this.index.detectDomain(analysis.parse) : given;
    const domain = this.domains.nameOf(domainNumber);

    if (method === "learned" && this.learned) {
      const text = wholeText(analysis.parse, analysis.reading, this.data.learnedByDomain ? domainNumber : NO_DOMAIN);
      const weighing = options.explain ? weighLearned(this.learned, text) : undefined;
      const { label, score, probabilities } = weighing?.verdict ?? this.learned.verdict(text);
      const result = { id, label, score, domain, probabilities };
      return weighing ? Object.assign(result, this.explainer.explain(analysis, label, weighing)) : result;
    }
    const score = this.paperScore(method === "learned" ? "lexicon" : method, analysis, domainNumber);
    return { id, label: score > 0 ? "positive" : score < 0 ? "negative" : "neutral", score, domain };
  }

  /** Throws an InputError for options that no text could be scored with. */
  checkOptions({ method = "learned", domain }: ScoreOptions): void {
    if (!METHODS.includes(method)) throw new InputError(`There is no method "${method}": use ${METHODS.join(", ")}.`);
    if (domain !== undefined) this.domains.require(domain);
    const { positive, negative } = this.data.training.labels;
    if (method !== "learned" && method !== "lexicon" && (positive === 0 || negative === 0)) {
      throw new InputError(`The method "${method}" needs a model trained on both positive and negative documents.`);
    }
  }

  private dependsOnDomain(method: Method): boolean {
    if (method === "learned" && this.learned) return this.data.learnedByDomain;
    return method !== "structured-independent" && method !== "naive-bayes";
  }

  private paperScore(method: Exclude<Method, "learned">, { parse, reading }: Analysis, domain: number): number {
    const { index, paperFeatures } = this;
    switch (method) {
      case "structured":
        return index.meanPolarity(paperFeatures.dependencies(parse), domain);
      case "structured-independent":
        return index.meanPolarity(paperFeatures.dependencies(parse), NO_DOMAIN);
      case "bag-of-words":
        return index.meanPolarity(paperFeatures.words(parse), domain);
      case "naive-bayes":
        // P(positive) − P(negative)
        return Math.tanh(index.naiveBayesLogOdds(paperFeatures.words(parse)) / 2);
      case "lexicon":
        return this.lexicon.scoreText(parse, reading, domain);
    }
  }
}
