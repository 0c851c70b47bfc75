import { NO_HEAD, type Parse } from "../language/parse.ts";
import { NO_TOKEN } from "./tokens.ts";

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

  /** The first dependent of `head` with this relation that stands after `after`, or NO_TOKEN. */
  child(head: number, relation: number, after = NO_TOKEN): number {
    const { relations } = this.parse;
    let child = after === NO_TOKEN ? this.firstChildren[head] : this.nextSiblings[after];
    while (child !== NO_TOKEN && relations[child] !== relation) child = this.nextSiblings[child];
    return child;
  }
}
