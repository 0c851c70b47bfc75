import { TAG_NAMES } from "../language/parse.ts";
import { SCORE_SCALE, SOURCE_SCALE, SOURCES, type Source } from "./data.ts";
import { type Lexicon, NO_ENTRY } from "./lexicon.ts";
import { LINKS, type LinkName } from "./links.ts";
import { TERM_TAGS } from "./terms.ts";

export interface WordSummary {
  word: string;
  /** A UD tag; for an expression, its head's. */
  pos: string;
  score: number;
  /** Conjunctions seen. */
  relations: number;
  /** Training documents that hold the word. */
  documents: number;
  seed: boolean;
}

export interface DomainScore {
  domain: string;
  score: number;
  documents: number;
}

export interface Neighbour {
  word: string;
  pos: string;
  score: number;
  link: LinkName;
  relation: "same" | "opposite";
  /** Times seen in the corpus; 0 for a link from WordNet or spelling. */
  count: number;
  /** Which way and how hard it pulls the word's score. */
  pull: number;
}

export interface WordDetail extends WordSummary {
  /** The domains that have a score of their own; the others use the shared one. */
  domains: DomainScore[];
  neighbours: Neighbour[];
  /** Terms of the shared score's inverse hyperbolic tangent. A seed has none, nor has the paper's algorithm. */
  sources?: Record<Source, number>;
}

/** Both signs must be at least this strong, so that a neutral word's wavering is not called a difference. */
const WEAKEST_DIFFERING = 0.2;
/** A word in this many documents counts at half its score when the strongest are chosen. */
const HALF_TRUSTED_DOCUMENTS = 10;

/** A lexicon as people browse it. Lists are arrays of entries, so that a page is described without the rest. */
export class Catalogue {
  private readonly seeds: Set<number>;

  constructor(private readonly lexicon: Lexicon) {
    this.seeds = new Set(lexicon.data.seedEntries);
  }

  /** Every entry, the strongest and best attested first. */
  list(domain = 0): number[] {
    const { documents, byDomain } = this.lexicon.data;
    const strengths = Float64Array.from(documents, (shared, entry) => {
      const own = byDomain.domains.subarray(byDomain.starts[entry], byDomain.starts[entry + 1]).indexOf(domain);
      const count =
        domain === 0 ? shared : own < 0 ? Math.min(shared, 1) : byDomain.documents[byDomain.starts[entry] + own];
      return (Math.abs(this.lexicon.scoreOf(entry, domain)) * (count + 0.5)) / (count + HALF_TRUSTED_DOCUMENTS);
    });
    return [...documents.keys()].sort((one, other) => strengths[other] - strengths[one]);
  }

  /** Entries that are positive in one domain and negative in another, the widest gap first. */
  differing(): number[] {
    const { starts, scores } = this.lexicon.data.byDomain;
    const gaps = Array.from(this.lexicon.data.scores, (_, entry) => {
      const own = scores.subarray(starts[entry], starts[entry + 1]);
      return Math.min(Math.max(0, ...own), -Math.min(0, ...own)) / SCORE_SCALE;
    });
    return [...gaps.keys()]
      .filter((entry) => gaps[entry] >= WEAKEST_DIFFERING)
      .sort((one, other) => gaps[other] - gaps[one]);
  }

  /** The entries of exactly this text, one for each part of speech, most used first. */
  entriesOf(text: string): number[] {
    const entries = new Set(TERM_TAGS.map((tag) => this.lexicon.entryOf(text, tag)));
    return [...entries].filter((entry) => entry !== NO_ENTRY).sort((one, other) => one - other);
  }

  summary(entry: number, domain = 0): WordSummary {
    const { relations, documents } = this.lexicon.data;
    const seed = this.seeds.has(entry);
    return { ...this.named(entry, domain), relations: relations[entry], documents: documents[entry], seed };
  }

  detail(entry: number, domain = 0): WordDetail {
    const { byDomain, neighbours, domains, sources } = this.lexicon.data;
    const values = sources.subarray(entry * SOURCES.length, (entry + 1) * SOURCES.length);
    const named = SOURCES.map((source, index) => [source, values[index] / SOURCE_SCALE]);
    return {
      ...this.summary(entry, domain),
      domains: rowsOf(byDomain.starts, entry).map((row) => ({
        domain: domains[byDomain.domains[row]],
        score: byDomain.scores[row] / SCORE_SCALE,
        documents: byDomain.documents[row],
      })),
      neighbours: rowsOf(neighbours.starts, entry).map((row) => ({
        ...this.named(neighbours.entries[row], domain),
        link: LINKS[neighbours.links[row]].name,
        relation: LINKS[neighbours.links[row]].sign > 0 ? "same" : "opposite",
        count: neighbours.counts[row],
        pull: neighbours.pulls[row] / SCORE_SCALE,
      })),
      sources: values.length === 0 || this.seeds.has(entry) ? undefined : Object.fromEntries(named),
    };
  }

  private named(entry: number, domain: number) {
    const { lexicon } = this;
    return {
      word: lexicon.textOf(entry),
      pos: TAG_NAMES[lexicon.data.tags[entry]],
      score: lexicon.scoreOf(entry, domain),
    };
  }
}

function rowsOf(starts: Int32Array, entry: number): number[] {
  return Array.from({ length: starts[entry + 1] - starts[entry] }, (_, offset) => starts[entry] + offset);
}
