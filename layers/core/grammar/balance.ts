import { Tag } from "../language/parse.ts";
import { type Marks, Mood } from "./marks.ts";
import { Context, OpinionKind, type Reading } from "./reading.ts";
import { Role, Trait } from "./tables.ts";
import { contrastFactor } from "./values.ts";

/** A clause worth less than this is a quibble or a courtesy. */
const CLEAR_OPINION = 1.9;
/** Praise and blame are in balance while neither is this many times the other. */
const DOMINANCE = 1.8;
const UNCLAIMED_KINDS =
  (1 << OpinionKind.HYPOTHETICAL) |
  (1 << OpinionKind.UNMET) |
  (1 << OpinionKind.QUESTION) |
  (1 << OpinionKind.NAME) |
  (1 << OpinionKind.TOPIC) |
  (1 << OpinionKind.EMOJI);

/**
 * Whether the clauses of some sentences praise one thing and blame another about equally: "great food, terrible service".
 * `opinion` is the first in those sentences.
 */
export function isDivided(marks: Marks, reading: Reading, opinion: number, first: number, end: number): boolean {
  const { opinionCount, opinionHeads, opinionKinds, opinionValues } = reading;
  const { sentenceStarts } = marks.parse;
  let [praise, blame, next] = [0, 0, opinion];
  for (let sentence = first; sentence < end; sentence++) {
    const sentenceEnd = sentenceStarts[sentence + 1];
    const hasContrast = (marks.moods[sentenceEnd - 1] & Mood.AFTER_CONTRAST) !== 0;
    let [value, isAbout, isOwnView] = [0, false, true];
    for (let token = sentenceStarts[sentence]; token < sentenceEnd; token++) {
      isAbout ||= namesThing(marks, token);
      isOwnView &&= !marks.has(token, Trait.IMPRESSION);
      for (; next < opinionCount && opinionHeads[next] <= token; next++) {
        // "although" has already said which side counts.
        const isOverruled = marks.contexts[token] & Context.CONCEDED && !hasContrast;
        if (isOverruled || (1 << opinionKinds[next]) & UNCLAIMED_KINDS) continue;
        value += opinionValues[next] / contrastFactor(marks, token);
      }
      const goesOn = marks.has(token, Trait.COMMA) && isAbout && value * opinionValues[next] > 0;
      if (token + 1 < sentenceEnd && (goesOn || !endsClause(marks, token))) continue;
      if (isAbout && isOwnView && value >= CLEAR_OPINION) praise += value;
      if (isAbout && isOwnView && value <= -CLEAR_OPINION) blame -= value;
      [value, isAbout, isOwnView] = [0, false, true];
    }
  }
  return praise < blame * DOMINANCE && blame < praise * DOMINANCE;
}

/** A noun that is no opinion itself, or a heading such as "Pros:". */
function namesThing(marks: Marks, token: number): boolean {
  return marks.roles[token] === Role.OPINION ? marks.has(token, Trait.STOP) : marks.parse.tags[token] === Tag.NOUN;
}

function endsClause(marks: Marks, token: number): boolean {
  if (marks.roles[token] === Role.OPINION) return false;
  if (marks.isStop(token) || marks.has(token, Trait.COMMA)) return true;
  // Not the "and" of "the food is hot and tasty".
  return marks.has(token, Trait.AND) && marks.has(token + 1, Trait.SUBJECT_PRONOUN | Trait.DEFINITE);
}
