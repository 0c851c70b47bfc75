import { Relation, Tag } from "../language/parse.ts";
import { type Marks, Mood, NO_TOKEN } from "./marks.ts";
import { Context } from "./reading.ts";
import { Role, Trait } from "./tables.ts";

/** No scope is longer, which keeps the work linear. */
export const MAX_SCOPE_TOKENS = 20;
const MAX_LIST_ITEM_TOKENS = 6;
const ENDS_NOUN_PHRASE = (1 << Tag.VERB) | (1 << Tag.AUX) | (1 << Tag.DET);
const FAULT_REACH = 5;
const FIRM_EXPECTATION = 1.5;

/** Marks what the negator, denial or relief that starts at `negator` applies to. */
export function markNegation(marks: Marks, negator: number, sentenceStart: number, sentenceEnd: number): void {
  const first = marks.lasts[negator] + 1;
  const end = scopeEnd(marks, negator, Math.min(sentenceEnd, first + MAX_SCOPE_TOKENS));
  if (marks.roles[negator] === Role.NEGATOR && onlyStresses(marks, negator, sentenceStart, end)) {
    for (let token = first; token < end; token++) {
      marks.moods[token] |= Mood.EMPHATIC;
      marks.operators[token] = negator;
    }
  } else negate(marks, negator, end);
}

function negate(marks: Marks, negator: number, end: number): void {
  const { contexts, operators, values, parse } = marks;
  const role = marks.roles[negator];
  const first = marks.lasts[negator] + 1;
  // "never had no trouble" is one negation.
  const agrees = role === Role.NEGATOR && marks.has(negator, Trait.NOMINAL) && contexts[negator] & Context.NEGATED;
  if (agrees) return;
  let sign = role === Role.RELIEF ? -1 : 0;
  let isPresupposed = false;
  for (let token = first; token < end; token++) {
    // "didn't use the lovely pool" does not deny that the pool is lovely.
    if (marks.has(token, Trait.DEFINITE)) isPresupposed = role !== Role.RELIEF && followsOwnVerb(marks, token, first);
    else if ((1 << parse.tags[token]) & ENDS_NOUN_PHRASE) isPresupposed = false;
    if (marks.roles[token] === Role.EXPECTED && leadsToFault(marks, token, end)) marks.roles[token] = Role.NONE;
    if (marks.isOpinion(token)) {
      if (isPresupposed && !marks.has(token, Trait.COMPARATIVE) && sign * values[token] <= 0) continue;
      // In "don't like ugly shoes" the first opinion uses the negation up.
      if (sign * values[token] < 0) return;
      sign = values[token];
      marks.moods[negator] |= Mood.SPENT;
    } else if (role === Role.RELIEF) continue;
    contexts[token] ^= Context.NEGATED;
    if (operators[token] === NO_TOKEN) operators[token] = negator;
  }
}

/** In "can't find any fault" and "doesn't load slowly" it is the fault that is denied. */
function leadsToFault(marks: Marks, expected: number, end: number): boolean {
  const { tags } = marks.parse;
  for (let token = marks.lasts[expected] + 1; token < Math.min(end, expected + FAULT_REACH); token++) {
    if (tags[token] === Tag.ADP || marks.has(token, Trait.DEFINITE | Trait.OR)) return false;
    if (marks.roles[token] !== Role.OPINION) continue;
    return marks.values[token] < 0 && (marks.values[expected] < FIRM_EXPECTATION || tags[token] === Tag.ADV);
  }
  return false;
}

/** False for the predicate in "not the best", and for the subject in "don't think the room is clean". */
function followsOwnVerb(marks: Marks, determiner: number, scopeStart: number): boolean {
  if (determiner === scopeStart || (determiner === scopeStart + 1 && marks.has(scopeStart, Trait.PARTITIVE)))
    return false;
  const { tags, heads } = marks.parse;
  const before = tags[determiner - 1];
  if (before === Tag.AUX || before === Tag.ADV || marks.has(determiner - 1, Trait.RAISING)) return false;
  return tags[determiner] === Tag.DET || heads[determiner] > determiner;
}

/** The token after the clause, or the noun phrase, that the negator governs. */
function scopeEnd(marks: Marks, negator: number, limit: number): number {
  const { roles, parse } = marks;
  const first = marks.lasts[negator] + 1;
  const isNominal = marks.has(first - 1, Trait.NOMINAL);
  const predicate = isNominal ? predicateOfSubject(marks, first - 1) : NO_TOKEN;
  let hasContent = false;
  let hasOpinion = false;
  let awaitsComplement = marks.has(first - 1, Trait.RAISING);
  let isRaised = awaitsComplement;
  for (let token = first; token < limit; token++) {
    const isInsidePhrase = roles[token] !== Role.NONE && marks.firsts[token] < token;
    if (isInsidePhrase) continue;
    if (marks.isStop(token) || roles[token] === Role.CONCESSION) return token;
    if (!hasContent && !isNominal && marks.has(token, Trait.COMMA)) {
      const closingComma = asideEnd(marks, token, limit);
      if (closingComma === NO_TOKEN) return token;
      token = closingComma;
      continue;
    }
    if (!hasOpinion && opensBareRelative(marks, token)) awaitsComplement = isRaised = true;
    if (roles[token] === Role.NEGATOR && !isRaised && token > first) return token;
    if (token > predicate) {
      if (marks.has(token, Trait.COMMA) && !(hasContent && continuesList(marks, token, limit))) return token;
      if (marks.has(token, Trait.AND) && !joinsModifiers(marks, token)) return token;
      if (marks.has(token, Trait.SUBORDINATOR)) return marks.isOpinion(token) ? marks.lasts[token] + 1 : token;
      if (roles[token] === Role.CONDITION && !awaitsComplement) return token;
      if (marks.isSubject(token) && (hasContent || roles[negator] !== Role.NEGATOR)) {
        if (!awaitsComplement) return token;
        awaitsComplement = false;
      }
      const opensClause = marks.has(token, Trait.COMPLEMENTIZER) && parse.tags[token] === Tag.SCONJ;
      if (opensClause && hasContent && !awaitsComplement) return token;
      const leavesNounPhrase = parse.tags[token] === Tag.ADP && !marks.has(token, Trait.PARTITIVE);
      if (isNominal && predicate === NO_TOKEN && hasContent && !hasOpinion && leavesNounPhrase) return token;
    }
    if (marks.has(token, Trait.RAISING) && !hasOpinion) awaitsComplement = isRaised = true;
    hasContent ||= marks.isContentWord(token) && parse.heads[token] !== token + 1;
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
  for (let token = comma + 2; token < Math.min(limit - 1, comma + MAX_LIST_ITEM_TOKENS); token++) {
    if (marks.has(token, Trait.COMMA)) return marks.isSubject(token + 1) ? NO_TOKEN : token;
  }
  return NO_TOKEN;
}

/** Whether the comma is one of those in "not clean, quiet or safe". */
function continuesList(marks: Marks, comma: number, limit: number): boolean {
  for (let token = comma + 1; token < Math.min(limit, comma + MAX_LIST_ITEM_TOKENS); token++) {
    if (marks.has(token, Trait.OR)) return true;
    if (marks.has(token, Trait.COMMA)) continue;
    if (marks.isStop(token) || marks.isSubject(token) || marks.has(token, Trait.BLOCKS_GAP)) return false;
  }
  return false;
}

/** Whether "and" joins two adjectives, as in "not a warm and friendly place", and not two claims. */
function joinsModifiers({ parse }: Marks, and: number): boolean {
  const { tags, heads, relations } = parse;
  const next = and + 1;
  if (next >= parse.tokenCount || tags[and - 1] !== Tag.ADJ || tags[next] !== Tag.ADJ) return false;
  return relations[next] === Relation.conj && heads[next] === and - 1;
}

/** "never tasted so good", "couldn't be happier", "can't thank you enough" and "isn't it lovely?" deny nothing. */
function onlyStresses(marks: Marks, negator: number, sentenceStart: number, end: number): boolean {
  const first = marks.lasts[negator] + 1;
  const isNever = marks.has(negator, Trait.NEVER);
  const followsVerb = negator > sentenceStart && marks.parse.tags[negator - 1] === Tag.AUX;
  if (followsVerb && marks.parse.tags[first] === Tag.PRON && marks.moods[negator] & Mood.QUESTION) {
    return negator - 1 === sentenceStart;
  }
  let isUnable = negator > sentenceStart && marks.has(negator - 1, Trait.ABLE);
  let isEver = isNever;
  let praises = false;
  let changes = false;
  for (let token = first; token < end; token++) {
    isUnable ||= marks.has(token, Trait.ABLE);
    isEver ||= marks.has(token, Trait.NEVER);
    changes ||= marks.has(token, Trait.CHANGE);
    if (marks.has(token, Trait.COMPARATIVE) && (isUnable || isEver) && !changes) {
      if (marks.roles[token] !== Role.NONE || (token + 1 < end && marks.isOpinion(token + 1))) return true;
    }
    if (isEver && marks.has(token, Trait.SUCH) && leadsToOpinion(marks, token, end)) return true;
    if (isUnable && praises && marks.has(token, Trait.ENOUGH) && endsClause(marks, token)) return true;
    praises ||= marks.roles[token] === Role.OPINION && marks.values[token] > 0 && marks.parse.tags[token] === Tag.VERB;
  }
  return false;
}

/** False for the "more" of "can't enjoy more than a page". */
function endsClause(marks: Marks, token: number): boolean {
  return token + 1 === marks.parse.tokenCount || !(marks.has(token + 1, Trait.THAN) || marks.isContentWord(token + 1));
}

/** "so good", "such a mess", "this happy", but not "this good camera". */
function leadsToOpinion(marks: Marks, such: number, end: number): boolean {
  const { tags } = marks.parse;
  const opinion = tags[such + 1] === Tag.DET ? such + 2 : such + 1;
  if (opinion >= end || marks.roles[opinion] !== Role.OPINION) return false;
  if (!marks.has(such, Trait.DEFINITE)) return true;
  return tags[opinion] !== Tag.NOUN && (opinion + 1 === end || tags[opinion + 1] !== Tag.NOUN);
}
