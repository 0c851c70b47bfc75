import { type Marks, Mood, NO_TOKEN } from "./marks.ts";
import { OpinionKind, Sense } from "./reading.ts";
import { Role } from "./tables.ts";

const UNCLAIMED_KINDS = (1 << OpinionKind.HYPOTHETICAL) | (1 << OpinionKind.QUESTION) | (1 << OpinionKind.NAME);

export function setSense({ senses, lasts }: Marks, first: number, sense: number): void {
  for (let token = first; token <= lasts[first]; token++) senses[token] = sense;
}

/** Whether the entry at `token`, which is no opinion, has words that could be taken for one or for a negation. */
export function isIdle(marks: Marks, token: number): boolean {
  const role = marks.roles[token];
  if (role === Role.NEGATOR || role === Role.DENIAL) {
    const first = marks.lasts[token] + 1;
    return (marks.moods[first] & Mood.EMPHATIC) !== 0;
  }
  return role === Role.INERT || role === Role.ADDITIVE || role === Role.DEGREE;
}

export function markOpinionSense(marks: Marks, first: number, value: number, kind: number): void {
  const plain = marks.values[first];
  if (value * plain < 0) setSense(marks, first, Sense.REVERSED);
  else if ((1 << kind) & UNCLAIMED_KINDS) setSense(marks, first, Sense.UNCLAIMED);
  else if (marks.lasts[first] > first) setSense(marks, first, plain > 0 ? Sense.IN_PRAISE : Sense.IN_BLAME);
  const operator = marks.operators[first];
  if (operator === NO_TOKEN || value < 0 || marks.moods[first] & Mood.EMPHATIC) return;
  // Both negators of "never fails to please" work towards praise.
  for (let token = operator; token < first; token++) {
    const role = marks.roles[token];
    if (role === Role.NEGATOR || role === Role.DENIAL) marks.senses[token] = Sense.REVERSED;
  }
}
