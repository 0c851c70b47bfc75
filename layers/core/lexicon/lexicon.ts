import { lookUp } from "../binary/hash-table.ts";
import { Context, type Reading } from "../grammar/reading.ts";
import type { Parse } from "../language/parse.ts";
import { entryTexts, type LexiconData, SCORE_SCALE } from "./data.ts";
import { SeedPhrases } from "./seed-phrases.ts";
import { expressionKey, NO_TOKEN, partnerOf, termKey, termTagAt, wordKey } from "./terms.ts";

export type { LexiconData };

export const NO_ENTRY = -1;

/** A term with a weaker score than this is not counted as an opinion word. */
export const WEAKEST_OPINION = 0.35;

/** `score` is what the term is worth where it stands: a negated one has the opposite of its own. */
export type OpinionVisitor = (entry: number, score: number, token: number, isNegated: boolean) => void;

/** Scores of words and expressions. Domains are indexes into `data.domains`, with 0 for none. */
export class Lexicon {
  private texts?: string[];

  private readonly phrases: SeedPhrases;

  constructor(readonly data: LexiconData) {
    this.phrases = new SeedPhrases(data.phrases);
  }

  /** Visits the opinion words and expressions that a text states as fact. `textOf` names them. */
  forEachOpinion(parse: Parse, { contexts }: Reading, domain: number, visit: OpinionVisitor): void {
    for (let token = 0; token < parse.tokenCount; token++) {
      const first = token;
      const phrase = this.phrases.matchAt(parse, first);
      const entry = phrase ? phrase.entry : this.termAt(parse, first);
      if (phrase) token = phrase.last;
      if (entry === NO_ENTRY || contexts[first] & Context.HYPOTHETICAL) continue;
      const score = this.scoreOf(entry, domain);
      if (Math.abs(score) < WEAKEST_OPINION) continue;
      const isNegated = (contexts[first] & Context.NEGATED) !== 0;
      visit(entry, isNegated ? -score : score, first, isNegated);
    }
  }

  /** The expression that the token heads, or else its word. */
  private termAt(parse: Parse, token: number): number {
    const tag = termTagAt(parse, token);
    if (tag < 0) return NO_ENTRY;
    const { index } = this.data;
    const partner = partnerOf(parse, token, tag);
    const expression =
      partner === NO_TOKEN ? NO_ENTRY : lookUp(index, expressionKey(parse, token, tag, partner), NO_ENTRY);
    return expression === NO_ENTRY ? lookUp(index, wordKey(parse, token, tag), NO_ENTRY) : expression;
  }

  entryOf(text: string, tag: number): number {
    const entry = lookUp(this.data.index, termKey(text, tag), NO_ENTRY);
    return entry !== NO_ENTRY && this.textOf(entry) === text ? entry : NO_ENTRY;
  }

  scoreOf(entry: number, domain: number): number {
    const { scores, byDomain } = this.data;
    if (domain > 0) {
      const { starts, domains } = byDomain;
      for (let low = starts[entry], high = starts[entry + 1]; low < high; ) {
        const middle = (low + high) >> 1;
        if (domains[middle] === domain) return byDomain.scores[middle] / SCORE_SCALE;
        if (domains[middle] < domain) low = middle + 1;
        else high = middle;
      }
    }
    return scores[entry] / SCORE_SCALE;
  }

  textOf(entry: number): string {
    this.texts ??= entryTexts(this.data);
    return this.texts[entry];
  }
}
