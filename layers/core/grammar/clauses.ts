import { Tag } from "../language/parse.ts";
import { type Marks, Mood, NO_TOKEN } from "./marks.ts";
import { Context } from "./reading.ts";
import { MAX_SCOPE_TOKENS } from "./scope.ts";
import { Role, Trait } from "./tables.ts";

/** Marks what a condition, wish or expectation leaves unclaimed. */
export function markHypothesis(marks: Marks, operator: number, sentenceEnd: number): void {
  const end = clauseEnd(marks, operator, sentenceEnd);
  const isUnmet = marks.roles[operator] === Role.UNMET;
  for (let token = marks.lasts[operator] + 1; token < end; token++) {
    if (isUnmet && (marks.roles[token] === Role.CONDITION || marks.has(token, Trait.SUBORDINATOR))) return;
    marks.contexts[token] |= Context.HYPOTHETICAL;
    if (!isUnmet) continue;
    marks.moods[token] |= Mood.UNMET;
    if (marks.operators[token] === NO_TOKEN) marks.operators[token] = operator;
    if (marks.roles[token] === Role.OPINION) marks.moods[operator] |= Mood.SPENT;
  }
}

/** Marks the clause or phrase under "although" or "despite". */
export function markConcession(marks: Marks, operator: number, sentenceEnd: number): void {
  const end = clauseEnd(marks, operator, sentenceEnd);
  for (let token = marks.lasts[operator] + 1; token < end; token++) marks.contexts[token] |= Context.CONCEDED;
}

/** Marks what comes before the sentence's last "but" as conceded, and what follows as the point. */
export function markContrast(marks: Marks, contrast: number, sentenceStart: number, sentenceEnd: number): void {
  for (let token = sentenceStart; token < contrast; token++) marks.contexts[token] |= Context.CONCEDED;
  for (let token = contrast + 1; token < sentenceEnd; token++) marks.moods[token] |= Mood.AFTER_CONTRAST;
}

/** Marks the clause that ends in a question mark, unless it takes its opinion for granted: "why is it so slow?" */
export function markQuestion(marks: Marks, questionMark: number, sentenceStart: number): void {
  let start = questionMark;
  while (start > sentenceStart && !marks.isStop(start - 1) && !marks.has(start - 1, Trait.COMMA)) {
    if (marks.has(--start, Trait.WHY)) return;
  }
  // "What's not to like?" asks nothing.
  if (marks.roles[start] === Role.OPINION && marks.lasts[start] > start + 1) return;
  for (let token = start; token < questionMark; token++) marks.moods[token] |= Mood.QUESTION;
}

/** The token after the clause that follows `operator`: at punctuation, or where the next clause's subject stands. */
function clauseEnd(marks: Marks, operator: number, sentenceEnd: number): number {
  const { tags } = marks.parse;
  const first = marks.lasts[operator] + 1;
  const limit = Math.min(sentenceEnd, first + MAX_SCOPE_TOKENS);
  let isComplete = false;
  for (let token = first; token < limit; token++) {
    if (marks.isStop(token) || marks.has(token, Trait.COMMA)) return token;
    if (isComplete && marks.isSubject(token)) return token;
    if (marks.has(token, Trait.AND) && (token === first || opensClause(marks, token + 1))) return token;
    if (marks.has(token, Trait.RAISING | Trait.COMPLEMENTIZER)) isComplete = false;
    else isComplete ||= tags[token] === Tag.VERB || (marks.isContentWord(token) && marks.parse.heads[token] < token);
  }
  return limit;
}

function opensClause(marks: Marks, token: number): boolean {
  return token < marks.parse.tokenCount && (marks.isSubject(token) || marks.parse.tags[token] === Tag.AUX);
}
