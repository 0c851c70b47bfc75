import { Context, type Reading } from "../grammar/reading.ts";
import { hashText } from "../hash.ts";
import { type Parse, Relation, Tag } from "../language/parse.ts";
import { ADDITIVE_ADVERBS, CONJUNCTIONS, NEGATORS } from "./english.ts";
import { Link } from "./links.ts";
import { hashesOf, NO_TOKEN, termTagAt } from "./terms.ts";

const negators = hashesOf(NEGATORS);
const additiveAdverbs = hashesOf(ADDITIVE_ADVERBS);
const [COMMA, HYPHEN, NOT] = [",", "-", "not"].map(hashText);
const joiners = new Map<number, number>([
  ...CONJUNCTIONS.and.map((word) => [hashText(word), Link.AND] as const),
  ...CONJUNCTIONS.or.map((word) => [hashText(word), Link.OR] as const),
  ...CONJUNCTIONS.but.map((word) => [hashText(word), Link.BUT] as const),
]);

/** Each word is related to at most this many before it, so that an endless list costs no more than prose. */
const REACH = 4;

/** A word of a sentence's run of adjectives, and how it is joined to the one before. */
interface Member {
  token: number;
  /** AND, OR, BUT or LIST within a coordination; NEARBY or CONTRAST across one's edge. */
  joiner: number;
  isNegated: boolean;
}

export type LinkVisitor = (first: number, second: number, tag: number, link: number) => void;

/** Finds the pairs of tokens that a text relates. */
export class ConjunctionFinder {
  private readonly members: Member[] = [];

  constructor(private readonly visit: LinkVisitor) {}

  /** Call with each adjective of a sentence in turn. */
  addAdjective(parse: Parse, reading: Reading, token: number): void {
    const { members } = this;
    const previous = members.at(-1);
    const member = { token, joiner: Link.NEARBY, isNegated: (reading.contexts[token] & Context.NEGATED) !== 0 };
    if (previous) readGap(parse, previous, member);
    members.push(member);
    this.linkLastMember();
  }

  endSentence(): void {
    if (this.members.length > 0) this.members.length = 0;
  }

  /** Call with a verb, adverb or noun that is a conjunct: "rips and tears". */
  addConjunct(parse: Parse, reading: Reading, token: number, tag: number): void {
    const head = parse.heads[token];
    if (token - head !== 2 || termTagAt(parse, head) !== tag) return;
    const joiner = joiners.get(parse.words[token - 1]);
    if (joiner === undefined || (reading.contexts[head] & Context.NEGATED && joiner !== Link.OR)) return;
    this.visit(head, token, tag, joiner);
  }

  private linkLastMember(): void {
    const { members } = this;
    const last = members[members.length - 1];
    let joiner: number = Link.LIST;
    let isTurned = false;
    let isLoose = false;
    for (let index = members.length - 2; index >= 0 && index >= members.length - 1 - REACH; index--) {
      const step = members[index + 1].joiner;
      if (step === Link.BUT || step === Link.CONTRAST) isTurned = !isTurned;
      if (step === Link.NEARBY || step === Link.CONTRAST) isLoose = true;
      else if (step === Link.AND || (step === Link.OR && joiner === Link.LIST)) joiner = step;
      const isFlipped = members[index].isNegated !== last.isNegated;
      let link = isTurned ? (isFlipped ? Link.BUT_NOT : Link.BUT) : isFlipped ? Link.AND_NOT : joiner;
      if (isLoose) link = isTurned === isFlipped ? Link.NEARBY : Link.CONTRAST;
      this.visit(members[index].token, last.token, Tag.ADJ, link);
      if (isLoose) return;
    }
  }
}

/** Settles `member`'s joiner and negation from the words since the previous adjective. */
function readGap(parse: Parse, previous: Member, member: Member): void {
  const { words, tags } = parse;
  let joiner: number = Link.LIST;
  let isBare = true;
  let hasNegator = false;
  for (let token = previous.token + 1; token < member.token; token++) {
    const tag = tags[token];
    if (tag === Tag.CCONJ || tag === Tag.SCONJ || tag === Tag.ADV || tag === Tag.PART) {
      const found = joiners.get(words[token]);
      if (found !== undefined && joiner !== Link.BUT) joiner = found;
      else if (negators.has(words[token]) && !additiveAdverbs.has(words[token + 1])) hasNegator = true;
      else if (tag === Tag.SCONJ || tag === Tag.PART) isBare = false;
    } else if (words[token] !== COMMA && !(tag === Tag.ADJ && words[token + 1] !== HYPHEN)) isBare = false;
  }
  if (joiner === Link.BUT && followsNotOnly(parse, previous.token)) joiner = Link.AND;
  if (isBare) {
    member.joiner = joiner;
    // One negator covers "not good or bad", but only the first of "not funny and boring".
    member.isNegated = hasNegator || (joiner === Link.OR && previous.isNegated);
  } else if (joiner !== Link.LIST && areCoordinated(parse, previous.token, member.token)) member.joiner = joiner;
  else member.joiner = joiner === Link.BUT ? Link.CONTRAST : Link.NEARBY;
}

function followsNotOnly({ words }: Parse, token: number): boolean {
  for (let before = token - 1; before > 0 && before >= token - REACH; before--) {
    if (words[before - 1] === NOT && additiveAdverbs.has(words[before])) return true;
  }
  return false;
}

/** True for "easy to use and sturdy" and for "a good cast and a clever plot". */
function areCoordinated({ heads, relations }: Parse, first: number, second: number): boolean {
  const left = relations[first] === Relation.amod ? heads[first] : first;
  const right = relations[second] === Relation.amod ? heads[second] : second;
  if (relations[right] !== Relation.conj) return false;
  return heads[right] === left || (relations[left] === Relation.conj && heads[left] === heads[right]);
}

/**
 * Whether a token tagged otherwise stands as an adjective, being joined to one and having nothing of its own:
 * "mindless and cliché", "worn and ugly".
 */
export function standsAsAdjective(
  { tags, heads, relations, words, lemmas, tokenCount }: Parse,
  token: number,
): boolean {
  const partner = adjectiveBeyondConjunction(tags, token, tokenCount);
  if (partner === NO_TOKEN) return false;
  const isInflected = words[token] !== lemmas[token];
  if (tags[token] === Tag.VERB ? !isInflected : isInflected) return false;
  if (partner > token)
    return heads[partner] === token && relations[partner] === Relation.conj && heads[token - 1] !== token;
  return token + 1 === tokenCount || tags[token + 1] === Tag.PUNCT || tags[token + 1] === Tag.CCONJ;
}

function adjectiveBeyondConjunction(tags: Uint8Array, token: number, tokenCount: number): number {
  if (token >= 2 && tags[token - 1] === Tag.CCONJ && tags[token - 2] === Tag.ADJ) return token - 2;
  return token + 2 < tokenCount && tags[token + 1] === Tag.CCONJ && tags[token + 2] === Tag.ADJ ? token + 2 : NO_TOKEN;
}
