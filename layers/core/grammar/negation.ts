import { Tag } from "../language/parse.ts";
import { type Marks, Mood, NO_TOKEN } from "./marks.ts";
import { Context } from "./reading.ts";
import { scopeEnd } from "./scope.ts";
import { onlyStresses } from "./stress.ts";
import { Role, Trait } from "./tables.ts";

const ENDS_NOUN_PHRASE = (1 << Tag.VERB) | (1 << Tag.AUX) | (1 << Tag.DET);
const FAULT_REACH = 5;
const FIRM_EXPECTATION = 1.5;

/** Marks what the negator, denial or relief that starts at `negator` applies to. */
export function markNegation(marks: Marks, negator: number, sentenceStart: number, sentenceEnd: number): void {
  const first = marks.lasts[negator] + 1;
  const end = scopeEnd(marks, negator, sentenceEnd);
  if (marks.roles[negator] === Role.NEGATOR && onlyStresses(marks, negator, sentenceStart, sentenceEnd, end)) {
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
  let sign = role === Role.RELIEF ? -1 : 0;
  let isPresupposed = false;
  for (let token = first; token < end; token++) {
    // "didn't use the lovely pool" does not deny that the pool is lovely.
    if (marks.has(token, Trait.DEFINITE)) isPresupposed = role !== Role.RELIEF && followsOwnVerb(marks, token, first);
    else if ((1 << parse.tags[token]) & ENDS_NOUN_PHRASE || marks.has(token, Trait.COMMA)) isPresupposed = false;
    if (marks.roles[token] === Role.EXPECTED && leadsToFault(marks, token, end)) marks.roles[token] = Role.NONE;
    if (marks.isOpinion(token)) {
      if (isPresupposed && !marks.has(token, Trait.COMPARATIVE) && sign * values[token] <= 0) continue;
      // In "don't like ugly shoes" the first opinion uses the negation up.
      if (sign * values[token] < 0) return;
      sign = values[token];
      marks.moods[negator] |= Mood.SPENT;
    } else if (role === Role.RELIEF) continue;
    else if (marks.roles[token] === Role.DENIAL && sign > 0) return;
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
  if (
    marks.roles[determiner - 1] === Role.DENIAL ||
    before === Tag.AUX ||
    before === Tag.ADV ||
    marks.has(determiner - 1, Trait.RAISING)
  )
    return false;
  return tags[determiner] === Tag.DET || heads[determiner] > determiner;
}
