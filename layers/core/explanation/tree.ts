import { NO_HEAD, type Parse, Relation, Tag } from "../language/parse.ts";
import { NO_TOKEN } from "./tokens.ts";

const MAX_CLAUSE_DEPTH = 12;

/** A parse's dependencies, read downwards. Children come in text order. */
export class Tree {
  firstChildren = new Int32Array(0);
  nextSiblings = new Int32Array(0);
  parse!: Parse;

  reset(parse: Parse): void {
    this.parse = parse;
    if (parse.tokenCount > this.firstChildren.length) {
      this.firstChildren = new Int32Array(parse.tokenCount * 2);
      this.nextSiblings = new Int32Array(parse.tokenCount * 2);
    }
    this.firstChildren.fill(NO_TOKEN, 0, parse.tokenCount);
    for (let token = parse.tokenCount - 1; token >= 0; token--) {
      const head = parse.heads[token];
      if (head === NO_HEAD) continue;
      this.nextSiblings[token] = this.firstChildren[head];
      this.firstChildren[head] = token;
    }
  }

  /** The first dependent of `head` with this relation, or NO_TOKEN. */
  child(head: number, relation: number): number {
    const { relations } = this.parse;
    let child = this.firstChildren[head];
    while (child !== NO_TOKEN && relations[child] !== relation) child = this.nextSiblings[child];
    return child;
  }

  /** The predicate of the clause that holds the token. */
  clauseOf(token: number): number {
    const { heads, relations, tags } = this.parse;
    let top = token;
    for (let steps = 0; steps < MAX_CLAUSE_DEPTH && heads[top] !== NO_HEAD; steps++) {
      const relation = relations[top];
      if (relation === Relation.parataxis || this.child(top, Relation.nsubj) !== NO_TOKEN) break;
      if (relation === Relation.conj && tags[top] === Tag.VERB) break;
      top = heads[top];
    }
    return top;
  }

  /** The word of the preposition before a noun, or 0. */
  prepositionOf(noun: number): number {
    const preposition = this.child(noun, Relation.case);
    return preposition === NO_TOKEN || preposition > noun ? 0 : this.parse.words[preposition];
  }
}
