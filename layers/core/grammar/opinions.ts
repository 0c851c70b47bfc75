import { isDivided } from "./balance.ts";
import { type Marks, Mood, NO_TOKEN } from "./marks.ts";
import { headOf, isOnlyMentioned, phraseStart } from "./phrases.ts";
import { Context, OpinionKind, type Reading, Sense } from "./reading.ts";
import { isIdle, markOpinionSense, setSense } from "./senses.ts";
import { Entry, Role, type Tables, Trait } from "./tables.ts";
import { comparesRival, valueInContext } from "./values.ts";

const MENTIONED = 0.3;

/** Turns the marks of each sentence into opinions. */
export class Opinions implements Reading {
  contexts = new Uint8Array(0);
  senses = new Uint8Array(0);
  opinionCount = 0;
  opinionHeads = new Int32Array(0);
  opinionFirsts = new Int32Array(0);
  opinionLasts = new Int32Array(0);
  opinionValues = new Float32Array(0);
  opinionKinds = new Uint8Array(0);

  constructor(
    private readonly tables: Tables,
    private readonly marks: Marks,
  ) {}

  reset(): void {
    this.opinionCount = 0;
    if (this.contexts === this.marks.contexts) return;
    this.contexts = this.marks.contexts;
    this.senses = this.marks.senses;
    const capacity = this.contexts.length;
    this.opinionHeads = new Int32Array(capacity);
    this.opinionFirsts = new Int32Array(capacity);
    this.opinionLasts = new Int32Array(capacity);
    this.opinionValues = new Float32Array(capacity);
    this.opinionKinds = new Uint8Array(capacity);
  }

  collect(sentenceStart: number, sentenceEnd: number): void {
    const { roles, lasts } = this.marks;
    for (let token = sentenceStart; token < sentenceEnd; token++) {
      if (roles[token] === Role.NONE) continue;
      if (this.expressesOpinion(token)) this.add(token, sentenceStart, sentenceEnd);
      else if (isIdle(this.marks, token)) setSense(this.marks, token, Sense.IDLE);
      token = lasts[token];
    }
  }

  valueInContext(token: number, value: number): number {
    return valueInContext(this.marks, token, value);
  }

  phraseStart(token: number): number {
    return phraseStart(this.marks, token);
  }

  isDivided(firstSentence: number, endSentence: number, firstOpinion: number): boolean {
    const end = this.marks.parse.sentenceStarts[endSentence];
    const hasTwo = firstOpinion + 1 < this.opinionCount && this.opinionHeads[firstOpinion + 1] < end;
    return hasTwo && isDivided(this.marks, this, firstOpinion, firstSentence, endSentence);
  }

  private expressesOpinion(token: number): boolean {
    const { roles, values, contexts, moods } = this.marks;
    const role = roles[token];
    if (role === Role.OPINION) return true;
    if (role === Role.EXPECTED) return (contexts[token] & Context.NEGATED) !== 0;
    // "fails to load" and "I wish it had a lid" complain with no opinion word.
    return role !== Role.DEGREE && values[token] !== 0 && (moods[token] & Mood.SPENT) === 0;
  }

  private add(first: number, sentenceStart: number, sentenceEnd: number): void {
    const { marks } = this;
    const last = marks.lasts[first];
    let kind = this.kindOf(first);
    let value = valueInContext(marks, first, marks.values[first]);
    const isComparative =
      marks.has(first, Trait.COMPARATIVE) || (first > sentenceStart && marks.has(first - 1, Trait.COMPARATIVE));
    if (isOnlyMentioned(marks, first, sentenceStart, sentenceEnd)) {
      kind = OpinionKind.NAME;
      value *= MENTIONED;
    } else if (isComparative && first === last && marks.operators[first] === NO_TOKEN) {
      if (value > 0 && comparesRival(marks, first, sentenceStart, sentenceEnd)) value = -value;
      if (kind <= OpinionKind.PHRASE) kind = OpinionKind.COMPARISON;
    }
    markOpinionSense(marks, first, value, kind);
    const start = phraseStart(marks, first);
    const index = this.opinionCount++;
    const firstFree = Math.max(sentenceStart, index > 0 ? this.opinionLasts[index - 1] + 1 : 0);
    this.opinionHeads[index] = headOf(marks, first, last);
    this.opinionFirsts[index] = start >= firstFree ? start : first;
    this.opinionLasts[index] = last;
    this.opinionValues[index] = value;
    this.opinionKinds[index] = kind;
  }

  private kindOf(token: number): number {
    const context = this.marks.contexts[token];
    const mood = this.marks.moods[token];
    const listed = this.tables.entries[this.marks.entries[token] + Entry.KIND];
    if (mood & Mood.UNMET || this.marks.roles[token] === Role.UNMET) return OpinionKind.UNMET;
    if (context & Context.HYPOTHETICAL) return OpinionKind.HYPOTHETICAL;
    if (mood & Mood.QUESTION && !(mood & Mood.EMPHATIC)) return OpinionKind.QUESTION;
    if (context & Context.CONCEDED) return OpinionKind.CONCEDED;
    if (context & Context.NEGATED) return OpinionKind.NEGATED;
    if (listed === OpinionKind.TOPIC || listed === OpinionKind.EMOJI) return listed;
    return mood & Mood.AFTER_CONTRAST ? OpinionKind.AFTER_CONTRAST : listed;
  }
}
