import { hashPair, hashText } from "../hash.ts";
import { type Parse, Relation, Tag, TokenFlag } from "../language/parse.ts";
import { ASPECTUAL_VERBS, EXCESS_ADVERBS, PARTICLES, SCALE_ADJECTIVES, STOP_WORDS } from "./english.ts";

/** A term is a word or an expression with a part of speech. Verbs and nouns stand as lemmas, the rest as written. */
export const TERM_TAGS: readonly number[] = [Tag.ADJ, Tag.VERB, Tag.ADV, Tag.NOUN, Tag.INTJ, Tag.SYM];

export const NO_TOKEN = -1;

/** How far a particle may stand from its verb: "send the whole thing back". */
const PARTICLE_REACH = 4;

export const hashesOf = (words: string[]) => new Set(words.map(hashText));
const stopWords = hashesOf(STOP_WORDS);
const particles = hashesOf(PARTICLES);
const aspectualVerbs = hashesOf(ASPECTUAL_VERBS);
const scaleAdjectives = hashesOf(SCALE_ADJECTIVES);
const [TOO, OVERLY] = EXCESS_ADVERBS.map(hashText);
export const HYPHEN = hashText("-");
const termTags = new Set(TERM_TAGS);
const isTermTag = Uint8Array.from({ length: 256 }, (_, tag) => Number(termTags.has(tag)));

export function termKey(text: string, tag: number): number {
  return hashPair(tag, text.includes(" ") ? text.split(" ").map(hashText).reduce(hashPair) : hashText(text));
}

/** The part of speech of the term at this token, or -1 if no term can stand there. */
export function termTagAt({ tags, flags }: Parse, token: number): number {
  if (flags[token] & TokenFlag.EMOJI) return Tag.SYM;
  if (flags[token] & (TokenFlag.LINK | TokenFlag.HANDLE | TokenFlag.NUMBER)) return -1;
  const tag = tags[token];
  return isTermTag[tag] && tag !== Tag.SYM ? tag : -1;
}

const standsAsLemma = (tag: number) => tag === Tag.VERB || tag === Tag.NOUN;

function wordHash(parse: Parse, token: number, tag: number): number {
  return standsAsLemma(tag) ? parse.lemmas[token] : parse.words[token];
}

export function wordKey(parse: Parse, token: number, tag: number): number {
  return hashPair(tag, wordHash(parse, token, tag));
}

export function wordText(parse: Parse, token: number, tag: number): string {
  return standsAsLemma(tag) ? parse.lemmaAt(token) : parse.wordAt(token);
}

export function isStopWord(parse: Parse, token: number, tag: number): boolean {
  return stopWords.has(wordHash(parse, token, tag));
}

/**
 * The other token of an expression that this token heads: "too small", "fall apart", "stop working", "high price",
 * "well-made".
 */
export function partnerOf(parse: Parse, token: number, tag: number): number {
  const { words, heads, relations, tokenCount, starts, ends } = parse;
  if (token > 1 && words[token - 1] === HYPHEN && ends[token - 2] + 1 === starts[token]) return token - 2;
  if (tag === Tag.ADJ || tag === Tag.ADV) {
    const isExcess = token > 0 && (words[token - 1] === TOO || words[token - 1] === OVERLY);
    return isExcess && heads[token - 1] === token ? token - 1 : NO_TOKEN;
  }
  if (tag === Tag.NOUN) {
    const isModified = token > 0 && relations[token - 1] === Relation.amod && heads[token - 1] === token;
    return isModified && scaleAdjectives.has(words[token - 1]) ? token - 1 : NO_TOKEN;
  }
  if (tag !== Tag.VERB) return NO_TOKEN;
  for (let next = token + 1; next < tokenCount && next <= token + PARTICLE_REACH; next++) {
    if (heads[next] !== token) continue;
    const relation = relations[next];
    if ((relation === Relation.compound || relation === Relation.advmod) && particles.has(words[next])) return next;
    if (relation === Relation.xcomp && next === token + 1 && aspectualVerbs.has(parse.lemmas[token])) return next;
  }
  return NO_TOKEN;
}

export function expressionKey(parse: Parse, head: number, tag: number, partner: number): number {
  if (partner > head) return hashPair(tag, hashPair(parse.lemmas[head], parse.words[partner]));
  return hashPair(tag, hashPair(parse.words[partner], tag === Tag.NOUN ? parse.lemmas[head] : parse.words[head]));
}

export function expressionText(parse: Parse, head: number, tag: number, partner: number): string {
  if (partner > head) return `${parse.lemmaAt(head)} ${parse.wordAt(partner)}`;
  return `${parse.wordAt(partner)} ${tag === Tag.NOUN ? parse.lemmaAt(head) : parse.wordAt(head)}`;
}
