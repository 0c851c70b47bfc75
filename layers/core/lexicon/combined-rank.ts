import { Tag } from "../language/parse.ts";
import { EXCESS_ADVERBS } from "./english.ts";
import { FITTED, type Parameters } from "./fitted.ts";
import type { Term, TermGraph, Usage } from "./graph.ts";
import { leaningOf, logOdds } from "./leaning.ts";
import { type Edges, FULL_STRENGTH, LINKS } from "./links.ts";
import {
  type DomainScore,
  degreesOf,
  type Ranked,
  type Ranker,
  sumOverNeighbours,
  type WeighedEdges,
} from "./ranker.ts";
import { hasBlamingAffix } from "./word-forms.ts";

/** Each step keeps this much of a score, which stops two opposed words from swapping sides for ever. */
const INERTIA = 0.2;
const SETTLED_CHANGE = 0.01;
/** Below about this weight of edges, a corpus's bias toward praise or blame cannot be told from chance. */
const CENTRE_DOUBT = 2000;
/** How many documents on each side, and what weight of relations, a domain needs to go half of its own way. */
const DOMAIN_LABEL_DOUBT = 8;
const DOMAIN_RELATION_DOUBT = 10;
/** A prior of ±1 would be infinite before the squashing. */
const STRONGEST_PRIOR = 0.97;
const EXCESS = new RegExp(`^(${EXCESS_ADVERBS.join("|")}) `);

/**
 * A term's score is the hyperbolic tangent of a sum: its neighbours' mean score in the corpus and in the dictionary,
 * its leaning to labels and to seeds, and its spelling. What was known beforehand fades as the corpus has more to say.
 */
export class CombinedRanker implements Ranker {
  readonly state: Float32Array;
  private readonly corpus: WeighedEdges;
  private readonly dictionary: WeighedEdges;
  private readonly corpusDegrees: Float32Array;
  private readonly sources: NonNullable<Ranked["sources"]>;
  private readonly isFree: Uint8Array;

  constructor(
    private readonly graph: TermGraph,
    private readonly parameters: Parameters = FITTED,
  ) {
    const { terms } = graph;
    const column = () => new Float32Array(terms.length);
    this.state = column();
    this.isFree = new Uint8Array(terms.length);
    this.sources = {
      relations: column(),
      labels: column(),
      seedCompany: column(),
      dictionary: column(),
      spelling: column(),
      prior: column(),
    };
    this.corpus = { edges: graph.corpus, weights: this.weigh(graph.corpus, corpusStrength), scales: column() };
    this.dictionary = {
      edges: graph.dictionary,
      weights: this.weigh(graph.dictionary, senseStrength),
      scales: column(),
    };
    this.corpusDegrees = degreesOf(graph.corpus, this.corpus.weights, terms.length);
    const dictionaryDegrees = degreesOf(graph.dictionary, this.dictionary.weights, terms.length);

    terms.forEach((term, index) => {
      const { usage, seed, prior } = term;
      this.state[index] = seed ?? prior ?? 0;
      this.isFree[index] = Number(seed === undefined && (usage !== undefined || prior === undefined));
      const fade = parameters.dictionaryFade / (parameters.dictionaryFade + this.supportOf(index));
      this.corpus.scales[index] = this.relationGain(term) / (this.corpusDegrees[index] + parameters.relationDoubt);
      if (usage) [this.sources.labels[index], this.sources.seedCompany[index]] = this.leanings(term, usage);
      // A prior already holds what the dictionary and the spelling have to say.
      if (prior !== undefined) this.sources.prior[index] = fade * Math.atanh(prior * STRONGEST_PRIOR);
      else {
        this.dictionary.scales[index] =
          (fade * parameters.decay) / (dictionaryDegrees[index] + parameters.dictionaryDoubt);
        if (usage) this.sources.spelling[index] = -fade * this.blameInSpelling(term, usage);
      }
    });
  }

  step(): boolean {
    const { state, isFree } = this;
    this.updateNeighbourSources();
    const { relations, labels, seedCompany, dictionary, spelling, prior } = this.sources;
    let greatestChange = 0;
    for (let term = 0; term < state.length; term++) {
      if (!isFree[term]) continue;
      const sum = relations[term] + labels[term] + seedCompany[term] + dictionary[term] + spelling[term] + prior[term];
      const change = Math.tanh(sum) - state[term];
      state[term] += change * (1 - INERTIA);
      greatestChange = Math.max(greatestChange, Math.abs(change));
    }
    return greatestChange < SETTLED_CHANGE;
  }

  result(): Ranked {
    this.updateNeighbourSources();
    const { state: scores, sources } = this;
    return { scores, layers: [this.corpus, this.dictionary], sources, byDomain: this.scoreDomains() };
  }

  private updateNeighbourSources(): void {
    const { relations, dictionary } = this.sources;
    sumOverNeighbours(this.corpus.edges, this.corpus.weights, this.centredScores(), relations);
    sumOverNeighbours(this.dictionary.edges, this.dictionary.weights, this.state, dictionary);
    for (let term = 0; term < relations.length; term++) {
      relations[term] *= this.corpus.scales[term];
      dictionary[term] *= this.dictionary.scales[term];
    }
  }

  /** Scores less that of the usual neighbour: in a corpus of praise, every word has praise beside it. */
  private centredScores(): Float32Array {
    const { state, corpusDegrees } = this;
    let [sum, total] = [0, CENTRE_DOUBT];
    for (let term = 0; term < state.length; term++) {
      sum += corpusDegrees[term] * state[term];
      total += corpusDegrees[term];
    }
    const centred = state.slice();
    for (let term = 0; term < state.length; term++) centred[term] -= sum / total;
    return centred;
  }

  /** A domain's own relations and leanings take the place of the shared ones, as far as their support goes. */
  private scoreDomains(): Map<number, DomainScore[]> {
    const { terms, corpusByDomain } = this.graph;
    const { sources, state } = this;
    const byDomain = new Map<number, DomainScore[]>();
    const termsOfDomain: number[][] = [];
    terms.forEach(({ usageByDomain }, term) => {
      for (const domain of this.isFree[term] ? (usageByDomain?.keys() ?? []) : []) {
        termsOfDomain[domain] ??= [];
        termsOfDomain[domain].push(term);
      }
    });
    const centred = this.centredScores();
    const sums = new Float32Array(terms.length);
    termsOfDomain.forEach((members, domain) => {
      const edges = corpusByDomain.get(domain) ?? NO_EDGES;
      const weights = this.weigh(edges, corpusStrength);
      const degrees = degreesOf(edges, weights, terms.length);
      sumOverNeighbours(edges, weights, centred, sums);
      for (const index of members) {
        const term = terms[index];
        const usage = term.usageByDomain?.get(domain) as Usage;
        const relations =
          (this.relationGain(term) * sums[index] + DOMAIN_RELATION_DOUBT * sources.relations[index]) /
          (degrees[index] + DOMAIN_RELATION_DOUBT);
        const [labels, seedCompany] = this.leanings(term, term.usage as Usage, usage);
        const shift =
          relations +
          labels +
          seedCompany -
          sources.relations[index] -
          sources.labels[index] -
          sources.seedCompany[index];
        const score = Math.tanh(Math.atanh(state[index]) + shift);
        byDomain
          .set(index, byDomain.get(index) ?? [])
          .get(index)
          ?.push({ domain, score, documents: usage.documents });
      }
    });
    return byDomain;
  }

  private weigh({ links, counts }: Edges, strength: (count: number) => number): Float32Array {
    const { or, but, andNot, butNot, list, nearby, contrast, similar, antonym, derived, affix } = this.parameters;
    const sizes = [1, or, but, andNot, butNot, list, nearby, contrast, 1, similar, antonym, derived, affix];
    const linkWeights = sizes.map((size, link) => size * LINKS[link].sign);
    const weights = new Float32Array(links.length);
    for (let edge = 0; edge < links.length; edge++) weights[edge] = linkWeights[links[edge]] * strength(counts[edge]);
    return weights;
  }

  private relationGain({ tag }: Term): number {
    return this.parameters.relationGain * (tag === Tag.ADJ ? 1 : this.parameters.otherRelations);
  }

  /** How much the corpus has to say about a term, in conjunctions. */
  private supportOf(index: number): number {
    const { labels, seedCompany } = this.graph.terms[index].usage ?? {};
    if (!labels || !seedCompany) return 0;
    return this.corpusDegrees[index] + 0.2 * Math.sqrt(labels.positive + labels.negative);
  }

  private leanings(term: Term, shared: Usage, inDomain?: Usage): [number, number] {
    const { labelGain, labelDoubt, companyGain, companyDoubt } = this.parameters;
    const leaning = (side: "labels" | "seedCompany", doubt: number) => {
      const odds = logOdds(shared[side], doubt);
      return leaningOf(term, inDomain ? logOdds(inDomain[side], DOMAIN_LABEL_DOUBT, odds) : odds, this.parameters);
    };
    const labelled = shared.labels.positive + shared.labels.negative;
    const unlabelledShare = 1 - labelled / (labelled + shared.seedCompany.positive + shared.seedCompany.negative || 1);
    return [
      labelGain * leaning("labels", labelDoubt),
      unlabelledShare * companyGain * leaning("seedCompany", companyDoubt),
    ];
  }

  private blameInSpelling({ text, tag }: Term, { documents }: Usage): number {
    const { affixBlame, excessBlame } = this.parameters;
    if (EXCESS.test(text)) return 0.7;
    if (tag !== Tag.ADJ) return 0;
    const excess = this.graph.terms[this.graph.find(`too ${text}`, tag) ?? -1]?.usage?.documents ?? 0;
    return (hasBlamingAffix(text) ? affixBlame : 0) + excessBlame * Math.sqrt(excess / (documents + 5));
  }
}

const NO_EDGES: Edges = {
  firsts: new Int32Array(),
  seconds: new Int32Array(),
  links: new Int32Array(),
  counts: new Int32Array(),
};

/** A set phrase repeats without telling more each time. */
const corpusStrength = (count: number) => Math.sqrt(count);
const senseStrength = (count: number) => count / FULL_STRENGTH;
