import { NO_HEAD, type Parse, Relation, Tag } from "../language/parse.ts";
import type { Claim } from "./claims.ts";
import type { Thing, Things } from "./things.ts";
import { isNoun, NO_TOKEN } from "./tokens.ts";
import type { Tree } from "./tree.ts";
import { aboutPrepositions, lightVerbs, pronounsOfThings, settingPrepositions, verbsOfFeeling } from "./word-sets.ts";

const MAX_STEPS = 4;
const PRONOUN_REACH = 12;
const MANNER_REACH = 3;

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
      ({ head, last }) =>
        last < pronoun &&
        pronoun - last <= PRONOUN_REACH &&
        heads[head] !== heads[pronoun] &&
        relations[head] !== Relation.nmod &&
        !settingPrepositions.has(this.tree.prepositionOf(head)),
    );
  }

  private afterPreposition(word: number): Thing | undefined {
    const { tree } = this;
    for (let child = tree.firstChildren[word]; child !== NO_TOKEN; child = tree.nextSiblings[child]) {
      const thing = child > word ? this.things.at(child) : undefined;
      const isComplement =
        tree.parse.tags[word] === Tag.ADJ &&
        tree.parse.heads[word + 1] === child &&
        tree.parse.tags[word + 1] === Tag.ADP;
      if (thing && (isComplement || aboutPrepositions.has(tree.prepositionOf(child)))) return thing;
    }
    return undefined;
  }
}

/** What is done well or badly: "easy to set up" and, unless a part is named that does it, "fits perfectly". */
export function actionOf(parse: Parse, claim: Claim, isAboutPart: boolean): Thing | undefined {
  const { tags, heads, relations, lemmas, tokenCount } = parse;
  const { word } = claim;
  const isInfinitive =
    word + 2 < tokenCount && tags[word] === Tag.ADJ && tags[word + 1] === Tag.PART && heads[word + 2] === word;
  const verb = isInfinitive ? word + 2 : isAboutPart ? NO_TOKEN : verbWithManner(parse, claim);
  if (claim.isLearned || verb === NO_TOKEN || tags[verb] !== Tag.VERB || lightVerbs.has(lemmas[verb])) return undefined;
  const hasParticle = verb + 1 < tokenCount && relations[verb + 1] === Relation.compound && heads[verb + 1] === verb;
  return { first: verb, last: hasParticle ? verb + 1 : verb, head: verb, isWhole: false };
}

function verbWithManner({ tags, heads, relations }: Parse, { word, first, last }: Claim): number {
  const endsInManner = tags[last] === Tag.ADV || tags[last] === Tag.ADJ;
  if (tags[word] === Tag.VERB) return first === word && endsInManner ? word : NO_TOKEN;
  const isManner = relations[word] === Relation.advmod || relations[word] === Relation.xcomp;
  return isManner && heads[word] < word && word - heads[word] <= MANNER_REACH ? heads[word] : NO_TOKEN;
}
