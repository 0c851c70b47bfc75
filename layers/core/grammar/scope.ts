import { Relation, Tag } from "../language/parse.ts";
import { type Marks, NO_TOKEN } from "./marks.ts";
import { Role, Trait } from "./tables.ts";

/** No scope is longer, which keeps the work linear. */
export const MAX_SCOPE_TOKENS = 20;
const MAX_ITEM_TOKENS = 6;
/** After this many content words with no opinion among them, what is denied has been said. */
const MAX_PLAIN_WORDS = 2;

/** The token after the clause, or the noun phrase, that the negator governs. */
export function scopeEnd(marks: Marks, negator: number, sentenceEnd: number): number {
  const { roles, parse } = marks;
  const first = marks.lasts[negator] + 1;
  const limit = Math.min(sentenceEnd, first + MAX_SCOPE_TOKENS);
  const isNominal = marks.has(first - 1, Trait.NOMINAL);
  const predicate = isNominal ? predicateOfSubject(marks, first - 1) : NO_TOKEN;
  let contentWords = 0;
  let hasOpinion = false;
  let awaitsComplement = marks.has(first - 1, Trait.RAISING);
  let isRaised = awaitsComplement;
  for (let token = first; token < limit; token++) {
    const role = roles[token];
    if (role !== Role.NONE && marks.firsts[token] < token) continue;
    if (marks.isStop(token) || role === Role.CONCESSION) return token;
    if (role === Role.NEGATOR && !isRaised && token > first) return token;
    if (marks.has(token, Trait.AND) && !joinsModifiers(marks, token)) return token;
    if (marks.has(token, Trait.COMMA)) {
      const resumes = contentWords > 0 || isNominal ? listGoesOn(marks, token, limit) : asideEnd(marks, token, limit);
      if (resumes === NO_TOKEN) return token;
      token = resumes;
      continue;
    }
    if (!hasOpinion && opensBareRelative(marks, token)) awaitsComplement = isRaised = true;
    if (token > predicate) {
      if (marks.has(token, Trait.SUBORDINATOR)) return marks.isOpinion(token) ? marks.lasts[token] + 1 : token;
      const hasContent = contentWords > 0;
      const isSubject = marks.isSubject(token) && (hasContent || roles[negator] !== Role.NEGATOR);
      const isComplementizer = hasContent && marks.has(token, Trait.COMPLEMENTIZER) && parse.tags[token] === Tag.SCONJ;
      if (!awaitsComplement && (isSubject || isComplementizer || role === Role.CONDITION)) return token;
      if (isSubject) awaitsComplement = false;
      const leavesNounPhrase = hasContent && parse.tags[token] === Tag.ADP && !marks.has(token, Trait.PARTITIVE);
      if (isNominal && predicate === NO_TOKEN && !hasOpinion && leavesNounPhrase) return token;
      if (contentWords > MAX_PLAIN_WORDS && !hasOpinion && !isRaised && !marks.has(token, Trait.OR)) return token;
    }
    if (marks.has(token, Trait.RAISING) && !hasOpinion) awaitsComplement = isRaised = true;
    if (marks.has(token, Trait.OR) || token === predicate) contentWords = Math.min(contentWords, 1);
    if (marks.isContentWord(token) && parse.heads[token] !== token + 1) contentWords++;
    hasOpinion ||= marks.isOpinion(token);
  }
  return limit;
}

/** The verb or adjective whose subject is or starts with `token`: "nobody who came liked it". */
function predicateOfSubject({ parse }: Marks, token: number): number {
  const subject = parse.relations[token] === Relation.det ? parse.heads[token] : token;
  return parse.relations[subject] === Relation.nsubj && parse.heads[subject] > token ? parse.heads[subject] : NO_TOKEN;
}

/** "not a place I would recommend", "nothing we didn't like" */
function opensBareRelative(marks: Marks, subject: number): boolean {
  const { tags } = marks.parse;
  const followsNoun = tags[subject - 1] === Tag.NOUN || tags[subject - 1] === Tag.PRON;
  if (!followsNoun || !marks.has(subject, Trait.SUBJECT_PRONOUN)) return false;
  const isNegated = subject + 2 < marks.parse.tokenCount && marks.roles[subject + 2] === Role.NEGATOR;
  return isNegated || marks.has(subject + 1, Trait.ABLE | Trait.WILLING);
}

/** The comma that closes an aside, as in "not, in my view, good". */
function asideEnd(marks: Marks, comma: number, limit: number): number {
  for (let token = comma + 2; token < Math.min(limit - 1, comma + MAX_ITEM_TOKENS); token++) {
    if (marks.has(token, Trait.COMMA)) return marks.isSubject(token + 1) ? NO_TOKEN : token;
  }
  return NO_TOKEN;
}

/** The comma itself if it is one of those in "not clean, quiet or safe". */
function listGoesOn(marks: Marks, comma: number, limit: number): number {
  for (let token = comma + 1; token < Math.min(limit, comma + MAX_ITEM_TOKENS); token++) {
    if (marks.has(token, Trait.OR)) return comma;
    if (marks.has(token, Trait.COMMA)) continue;
    if (marks.isStop(token) || marks.isSubject(token) || marks.has(token, Trait.BLOCKS_GAP)) break;
  }
  return NO_TOKEN;
}

/** Whether "and" joins two adjectives, as in "not a warm and friendly place", and not two claims. */
function joinsModifiers({ parse }: Marks, and: number): boolean {
  const { tags, heads, relations } = parse;
  const next = and + 1;
  if (next >= parse.tokenCount || tags[and - 1] !== Tag.ADJ || tags[next] !== Tag.ADJ) return false;
  return relations[next] === Relation.conj && heads[next] === and - 1;
}
