import { type HashTable, lookUp } from "../../binary/hash-table.ts";
import type { Reading } from "../../grammar/reading.ts";
import { type Parse, Tag } from "../../language/parse.ts";
import { type FeatureList, Group } from "../features.ts";
import { type Clauses, Scope } from "./clauses.ts";

/** A table from a word's hash to the log of how much commoner it is in opinions than in neutral text, times the unit. */
export const SUBJECTIVITY_FORMAT = { name: "subjectivity table", version: 1 };
export const SUBJECTIVITY_UNIT = 100;

const MAX_STEPS = 12;

/** How strongly the writer's own words, from `first` up to `end`, lean towards opinion. */
export function addSubjectivity(
  { words, tags }: Parse,
  { scopes }: Clauses,
  subjectivity: HashTable,
  first: number,
  end: number,
  features: FeatureList,
): void {
  let sum = 0;
  let highest = 0;
  let count = 1;
  for (let token = first; token < end; token++) {
    if (scopes[token] >= Scope.REPORTED || tags[token] === Tag.PROPN || tags[token] === Tag.PUNCT) continue;
    const value = lookUp(subjectivity, words[token]) / SUBJECTIVITY_UNIT;
    sum += value;
    count++;
    if (value > highest) highest = value;
  }
  features.addSteps(Group.subjectivity, 0, Math.min(MAX_STEPS, MAX_STEPS / 2 + (5 * sum) / Math.sqrt(count)));
  features.addSteps(Group.subjectivity, 1, 3 * highest);
}

/** Adds the praise and blame before the token `end`, from the opinion `next` on. Returns the next one after them. */
export function addOpinions(
  { tags }: Parse,
  { scopes, isMain }: Clauses,
  { opinionCount, opinionHeads, opinionKinds, opinionValues }: Reading,
  next: number,
  end: number,
  features: FeatureList,
): number {
  let strength = 0;
  let opinion = next;
  for (; opinion < opinionCount && opinionHeads[opinion] < end; opinion++) {
    const head = opinionHeads[opinion];
    if (scopes[head] >= Scope.REPORTED) continue;
    strength += Math.abs(opinionValues[opinion]);
    features.add(Group.subjectivity, 2, opinionKinds[opinion]);
    features.add(Group.subjectivity, 3, 2 * tags[head] + isMain[head]);
  }
  features.addSteps(Group.subjectivity, 4, Math.min(MAX_STEPS, strength));
  return opinion;
}
