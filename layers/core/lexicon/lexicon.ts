import { lookUp } from "../binary/hash-table.ts";
import { Context, type Reading } from "../grammar/reading.ts";
import type { Parse } from "../language/parse.ts";
import { entryTexts, type LexiconData, SCORE_SCALE } from "./data.ts";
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

  constructor(readonly data: LexiconData) {}

  /** The score of the expression that the token heads, or else of its word, whatever the context; 0 when unknown. */
  scoreAt(parse: Parse, token: number, domain: number): number {
    const entry = this.entryAt(parse, token);
    return entry === NO_ENTRY ? 0 : this.scoreOf(entry, domain);
  }

  /** The paper's measure: positive less negative opinion words, as a share of both. */
  scoreText(parse: Parse, reading: Reading, domain: number): number {
    let [balance, count] = [0, 0];
    this.forEachOpinion(parse, reading, domain, (_entry, score) => {
      balance += score;
      count += Math.abs(score);
    });
    return count === 0 ? 0 : balance / count;
  }

  /** Visits the opinion words and expressions that a text states as fact. `textOf` names them. */
  forEachOpinion(parse: Parse, { contexts }: Reading, domain: number, visit: OpinionVisitor): void {
    for (let token = 0; token < parse.tokenCount; token++) {
      const entry = this.entryAt(parse, token);
      if (entry === NO_ENTRY || contexts[token] & Context.HYPOTHETICAL) continue;
      const score = this.scoreOf(entry, domain);
      if (Math.abs(score) < WEAKEST_OPINION) continue;
      const isNegated = (contexts[token] & Context.NEGATED) !== 0;
      visit(entry, isNegated ? -score : score, token, isNegated);
    }
  }

  entryAt(parse: Parse, token: number): number {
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
