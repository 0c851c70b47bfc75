import { type Parse, Relation, Tag, TokenFlag } from "../language/parse.ts";
import { Role, Trait } from "./tables.ts";

/** Finer than `Context`, and private to the grammar. */
export const Mood = {
  UNMET: 1,
  AFTER_CONTRAST: 2,
  QUESTION: 4,
  /** Under a negation that only stresses: "couldn't be happier". */
  EMPHATIC: 8,
  /** On an operator that acts on an opinion, and so has no value of its own. */
  SPENT: 16,
} as const;

export const NO_TOKEN = -1;

/** What the passes of the grammar note about each token of one parse. */
export class Marks {
  parse!: Parse;
  traits = new Int32Array(0);
  /** The table entry that covers the token or 0, its role, and the first and last token that it covers. */
  entries = new Int32Array(0);
  roles = new Uint8Array(0);
  firsts = new Int32Array(0);
  lasts = new Int32Array(0);
  values = new Float32Array(0);
  contexts = new Uint8Array(0);
  senses = new Uint8Array(0);
  moods = new Uint8Array(0);
  /** The first token of the negator or wish that governs the token, or NO_TOKEN. */
  operators = new Int32Array(0);
  degrees = new Float32Array(0);

  reset(parse: Parse): void {
    this.parse = parse;
    if (parse.tokenCount >= this.traits.length) this.allocate(parse.tokenCount * 2 + 256);
    const { traits, entries, roles, contexts, senses, moods, operators, degrees } = this;
    // One token more, so that a rule may look at the token after the last.
    for (let token = 0; token <= parse.tokenCount; token++) {
      traits[token] = entries[token] = roles[token] = contexts[token] = senses[token] = moods[token] = 0;
      operators[token] = NO_TOKEN;
      degrees[token] = 1;
    }
  }

  has(token: number, traits: number): boolean {
    return (this.traits[token] & traits) !== 0;
  }

  /** Whether an entry that may be an opinion covers the token. */
  isOpinion(token: number): boolean {
    return this.roles[token] === Role.OPINION || this.roles[token] === Role.EXPECTED;
  }

  /** Whether the token is a hyphen within a word, as opposed to a dash. */
  isJoiner(token: number): boolean {
    const { starts, ends } = this.parse;
    return (
      this.has(token, Trait.HYPHEN) &&
      token > 0 &&
      ends[token - 1] === starts[token] &&
      ends[token] === starts[token + 1]
    );
  }

  /** Whether no clause runs on past the token. */
  isStop(token: number): boolean {
    if (this.has(token, Trait.STOP) || this.roles[token] === Role.CONTRAST) return true;
    return this.has(token, Trait.HYPHEN) ? !this.isJoiner(token) : (this.parse.flags[token] & TokenFlag.EMOJI) !== 0;
  }

  /** Whether the token is a subject that comes before its verb, and so opens a clause. */
  isSubject(token: number): boolean {
    const { relations, heads } = this.parse;
    return this.has(token, Trait.SUBJECT_PRONOUN) || (relations[token] === Relation.nsubj && heads[token] > token);
  }

  isContentWord(token: number): boolean {
    const tag = this.parse.tags[token];
    return tag === Tag.NOUN || tag === Tag.VERB || tag === Tag.ADJ || tag === Tag.PROPN;
  }

  private allocate(capacity: number): void {
    this.traits = new Int32Array(capacity);
    this.entries = new Int32Array(capacity);
    this.roles = new Uint8Array(capacity);
    this.firsts = new Int32Array(capacity);
    this.lasts = new Int32Array(capacity);
    this.values = new Float32Array(capacity);
    this.contexts = new Uint8Array(capacity);
    this.senses = new Uint8Array(capacity);
    this.moods = new Uint8Array(capacity);
    this.operators = new Int32Array(capacity);
    this.degrees = new Float32Array(capacity);
  }
}
