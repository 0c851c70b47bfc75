import { NO_HEAD, Relation, Tag } from "../language/parse.ts";
import type { Thing, Things } from "./things.ts";
import { isNoun, NO_TOKEN } from "./tokens.ts";
import type { Tree } from "./tree.ts";
import { aboutPrepositions, placePrepositions, pronounsOfThings, verbsOfFeeling } from "./word-sets.ts";

const MAX_STEPS = 4;
const PRONOUN_REACH = 12;

/** Follows the dependencies from an opinion word to the thing that it is about. */
export class Targets {
  constructor(
    private readonly tree: Tree,
    private readonly things: Things,
  ) {}

  of(word: number, steps = 0): Thing | undefined {
    if (steps > MAX_STEPS) return undefined;
    const { tree, things } = this;
    const { relations, heads } = tree.parse;
    const relation = relations[word];
    const head = heads[word];
    if (relation === Relation.amod || relation === Relation.compound || relation === Relation.advmod) {
      return things.at(head) ?? this.of(head, steps + 1);
    }
    const own = this.amongDependents(word);
    if (own || head === NO_HEAD) return own;
    if (relation === Relation.acl) return this.thingIn(head);
    // A clause with a subject of its own, such as "it", is not about the one before.
    if (tree.child(word, Relation.nsubj) !== NO_TOKEN) return undefined;
    if (relation === Relation.conj) {
      const sharedSubject = this.thingIn(tree.child(head, Relation.nsubj));
      return sharedSubject ?? (things.at(head) ? undefined : this.of(head, steps + 1));
    }
    return things.at(head) ?? this.of(head, steps + 1);
  }

  private amongDependents(word: number): Thing | undefined {
    const { tree } = this;
    const { parse } = tree;
    const dependent = (relation: number, head = word) =>
      head === NO_TOKEN ? undefined : this.thingIn(tree.child(head, relation));
    const subject = dependent(Relation.nsubj);
    const isFeeling = parse.tags[word] === Tag.VERB && verbsOfFeeling.has(parse.lemmas[word]);
    const objectFirst = isFeeling || subject?.isWhole;
    return (
      (objectFirst ? (dependent(Relation.obj) ?? subject) : (subject ?? dependent(Relation.obj))) ??
      this.afterPreposition(word) ??
      (isNoun(parse, word) ? dependent(Relation.compound) : undefined) ??
      dependent(Relation.obj, tree.child(word, Relation.xcomp))
    );
  }

  /** The thing at a noun, or the one that an empty noun stands for: "a lot of features". */
  private thingIn(noun: number): Thing | undefined {
    if (noun === NO_TOKEN) return undefined;
    if (pronounsOfThings.has(this.tree.parse.words[noun])) return this.antecedentOf(noun);
    return this.things.at(noun) ?? this.afterPreposition(noun);
  }

  /** The latest subject or object before a pronoun: "I had the steak and it was dry". */
  private antecedentOf(pronoun: number): Thing | undefined {
    const { relations, heads } = this.tree.parse;
    return this.things.all.findLast(
      ({ head, last, isSupposed }) =>
        !isSupposed &&
        last < pronoun &&
        pronoun - last <= PRONOUN_REACH &&
        heads[head] !== heads[pronoun] &&
        relations[head] !== Relation.nmod &&
        (relations[head] !== Relation.obl || aboutPrepositions.has(this.tree.prepositionOf(head))),
    );
  }

  private afterPreposition(word: number): Thing | undefined {
    const { tree } = this;
    const { tags, words } = tree.parse;
    for (let child = tree.firstChildren[word]; child !== NO_TOKEN; child = tree.nextSiblings[child]) {
      const thing = child > word ? this.things.at(child) : undefined;
      if (!thing) continue;
      const preposition = tree.prepositionOf(child);
      if (aboutPrepositions.has(preposition)) return thing;
      // "amazed at the detail", "a crack in the screen"
      const followsAtOnce = preposition !== 0 && words[word + 1] === preposition;
      if (followsAtOnce && (tags[word] === Tag.ADJ || placePrepositions.has(preposition))) return thing;
    }
    return undefined;
  }
}
