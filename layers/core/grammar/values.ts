import { NO_HEAD, Tag, TokenFlag } from "../language/parse.ts";
import { type Marks, Mood } from "./marks.ts";
import { Context } from "./reading.ts";
import { Role, Trait } from "./tables.ts";

const MAX_VALUE = 4;
const STRESS = 1.25;
const HYPOTHETICAL = 0.35;
const CONCEDED = 0.5;
const AFTER_CONTRAST = 1.25;
/** "Is it any good?" praises nothing, but "can you fix this mess?" still complains. */
const ASKED_PRAISE = 0.15;
const ASKED_BLAME = 0.5;
const CLEAR_OPINION = 2;
const COMPARISON_REACH = 8;

/** In "dreadfully nice" and "impressively awful" the adverb only says how much. */
export function demoteAdverb({ roles, values, lasts, parse }: Marks, token: number): void {
  const next = token + 1;
  if (lasts[token] !== token || parse.tags[token] !== Tag.ADV || roles[next] !== Role.OPINION) return;
  const isOutweighed = values[token] * values[next] < 0 && Math.abs(values[next]) >= CLEAR_OPINION;
  if (!isOutweighed || parse.tags[next] !== Tag.ADJ || parse.heads[token] !== next) return;
  roles[token] = Role.DEGREE;
  values[token] = STRESS;
}

/** Lends a degree word's factor to the opinion that it stands before or, failing that, to its head. */
export function markDegree(marks: Marks, degree: number, sentenceEnd: number): void {
  const { tags, heads } = marks.parse;
  const last = marks.lasts[degree];
  let target = last + 1;
  if (target < sentenceEnd && tags[target] === Tag.DET) target++;
  const isAdjacent = target < sentenceEnd && (marks.isOpinion(target) || marks.roles[target] === Role.DEGREE);
  if (!isAdjacent) target = heads[last];
  if (target === NO_HEAD) return;
  if (marks.roles[target] !== Role.NONE) target = marks.firsts[target];
  if (target !== degree) marks.degrees[target] *= marks.values[degree] * marks.degrees[degree];
}

/** What a word that is worth `plain` on its own is worth at `token`. */
export function valueInContext(marks: Marks, token: number, plain: number): number {
  const context = marks.contexts[token];
  const mood = marks.moods[token];
  let value = context & Context.NEGATED ? negated(plain, marks.parse.tags[token]) : plain * marks.degrees[token];
  if (mood & Mood.EMPHATIC || marks.parse.flags[token] & (TokenFlag.ALL_CAPITALS | TokenFlag.STRETCHED))
    value *= STRESS;
  if (mood & Mood.UNMET && value > 0) value = negated(value, marks.parse.tags[token]);
  else if (context & Context.HYPOTHETICAL) value *= HYPOTHETICAL;
  else if (mood & Mood.QUESTION && !(mood & Mood.EMPHATIC)) value *= value > 0 ? ASKED_PRAISE : ASKED_BLAME;
  return Math.max(-MAX_VALUE, Math.min(MAX_VALUE, value * contrastFactor(marks, token)));
}

export function contrastFactor({ contexts, moods }: Marks, token: number): number {
  if (contexts[token] & Context.CONCEDED) return CONCEDED;
  return moods[token] & Mood.AFTER_CONTRAST ? AFTER_CONTRAST : 1;
}

/** Negation is no mirror: "not superb" is far milder than "dreadful", and "not loud" praises less than "never leaks". */
function negated(value: number, tag: number): number {
  if (value > 0) return -Math.min(value * 1.3, 2.2);
  return tag === Tag.ADJ || tag === Tag.ADV ? Math.min(-value * 0.85, 1.9) : Math.min(-value * 1.5, 2.4);
}

/** Whether the comparison at `token` is about something else: "my old one was better", "anything is better than this". */
export function comparesRival(marks: Marks, token: number, sentenceStart: number, sentenceEnd: number): boolean {
  for (let next = token + 1; next < Math.min(sentenceEnd - 1, token + COMPARISON_REACH); next++) {
    if (marks.isStop(next) || marks.has(next, Trait.COMMA)) break;
    if (marks.has(next, Trait.THAN)) return namesThisThing(marks, next + 1, sentenceEnd);
  }
  for (let before = token - 1; before >= Math.max(sentenceStart, token - COMPARISON_REACH); before--) {
    if (marks.roles[before] === Role.RIVAL) return true;
    if (marks.isStop(before) || marks.has(before, Trait.COMMA | Trait.THIS | Trait.THAN)) break;
  }
  return false;
}

/** False where a clause follows: "better than it looks". */
function namesThisThing(marks: Marks, token: number, sentenceEnd: number): boolean {
  if (!marks.has(token, Trait.THIS)) return false;
  return marks.has(token, Trait.DEFINITE) || token + 1 === sentenceEnd || marks.isStop(token + 1);
}
