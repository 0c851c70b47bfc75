import { NO_HEAD, Relation, Tag } from "../language/parse.ts";
import { isNoun, NO_TOKEN } from "./tokens.ts";
import type { Tree } from "./tree.ts";
import { aboutPrepositions, emptyNouns } from "./word-sets.ts";

const MAX_STEPS = 4;

/** Follows the dependencies from an opinion to the noun that it is about. */
export class Targets {
  constructor(
    private readonly tree: Tree,
    /** Whether a noun may be an aspect. */
    private readonly isThing: (token: number) => boolean,
  ) {}

  of(word: number, steps = 0): number {
    if (steps > MAX_STEPS) return NO_TOKEN;
    const { tags, relations, heads } = this.tree.parse;
    const relation = relations[word];
    const head = heads[word];
    const modifiesHead = relation === Relation.amod || relation === Relation.compound || relation === Relation.advmod;
    if (modifiesHead) return this.isThing(head) ? head : this.of(head, steps + 1);

    const subject = this.tree.child(word, Relation.nsubj);
    let target = NO_TOKEN;
    if (tags[word] === Tag.VERB) target = this.thingIn(this.tree.child(word, Relation.obj));
    if (target === NO_TOKEN) target = this.thingIn(subject);
    if (target === NO_TOKEN) target = this.thingAfterPreposition(word);
    if (target === NO_TOKEN && isNoun(this.tree.parse, word))
      target = this.thingIn(this.tree.child(word, Relation.compound));
    if (target !== NO_TOKEN) return target;

    const complement = this.tree.child(word, Relation.xcomp);
    if (complement !== NO_TOKEN) target = this.thingIn(this.tree.child(complement, Relation.obj));
    if (target !== NO_TOKEN || head === NO_HEAD) return target;
    if (relation === Relation.acl) return this.thingIn(head);
    if (subject !== NO_TOKEN) return NO_TOKEN;
    return this.isThing(head) && relation !== Relation.conj ? head : this.of(head, steps + 1);
  }

  /** The noun, or what an empty noun stands for: "a lot of features". */
  private thingIn(noun: number): number {
    if (noun === NO_TOKEN || this.isThing(noun)) return noun;
    return emptyNouns.has(this.tree.parse.lemmas[noun]) ? this.thingAfterPreposition(noun) : NO_TOKEN;
  }

  private thingAfterPreposition(word: number): number {
    const { tree } = this;
    for (let child = tree.firstChildren[word]; child !== NO_TOKEN; child = tree.nextSiblings[child]) {
      const preposition = child > word ? tree.child(child, Relation.case) : NO_TOKEN;
      if (preposition !== NO_TOKEN && aboutPrepositions.has(tree.parse.words[preposition]) && this.isThing(child)) {
        return child;
      }
    }
    return NO_TOKEN;
  }
}
