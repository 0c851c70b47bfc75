import { IntList } from "../binary/int-list.ts";
import { hashPair } from "../hash.ts";

/** The first six are the paper's, under its names. Its seventh, OTP, is the CRF's transitions. */
export const Group = {
  PE: 0,
  RP: 1,
  Subj: 2,
  LOC: 3,
  LIP: 4,
  LOP: 5,
  /** Present in every sentence, to carry how common each label is. */
  bias: 6,
  /** Single words, and pairs of them. */
  words: 7,
  pairs: 8,
  /** The main clause's tense, mood and kind of subject. */
  clause: 9,
  /** Classes of words that signal a type, by where they stand. */
  cues: 10,
  /** Length, punctuation, quotation, and counts of names and numbers. */
  shape: 11,
  /** Praise, blame, and words that lean towards opinion. */
  subjectivity: 12,
} as const;
export type Group = (typeof Group)[keyof typeof Group];

/** A feature's key is a hash whose lowest bits are its group. */
const GROUP_BITS = 0b1111;
export const groupOf = (key: number) => (key & GROUP_BITS) as Group;

const RECENT_BITS = 12;

/** Collects the feature keys of an article, one sentence after another. */
export class FeatureList {
  private readonly keys = new IntList();
  private starts = [0];
  private sentenceStart = 0;
  /** Where a key with these top bits was last put: enough to count a repeated word once. */
  private readonly recent = new Int32Array(2 ** RECENT_BITS);

  /** `template` tells a group's kinds of feature apart; `value` is a hash or a small number. */
  add(group: Group, template: number, value = 0): void {
    const { keys, recent } = this;
    const key = (hashPair(value, ((template + 1) << 4) | group) & ~GROUP_BITS) | group;
    const slot = key >>> (32 - RECENT_BITS);
    const last = recent[slot];
    if (last >= this.sentenceStart && last < keys.length && keys.values[last] === key) return;
    recent[slot] = keys.length;
    keys.push(key);
  }

  /** An amount, as one feature for each step that it reaches, so that nearby amounts share most of their weights. */
  addSteps(group: Group, template: number, amount: number): void {
    for (let step = 0; step < amount; step++) this.add(group, template, step);
  }

  append(keys: Int32Array): void {
    this.keys.append(keys);
  }

  endSentence(): void {
    this.sentenceStart = this.keys.length;
    this.starts.push(this.sentenceStart);
  }

  /** Hands over what has been collected, and starts again. */
  take(): { starts: Int32Array; keys: Int32Array } {
    const taken = { starts: Int32Array.from(this.starts), keys: this.keys.view().slice() };
    this.keys.length = this.sentenceStart = 0;
    this.starts = [0];
    return taken;
  }
}

/** 0, 1, 2, 3 for up to 4, 4 for up to 8, and so on. */
export function magnitude(count: number): number {
  return count === 0 ? 0 : 33 - Math.clz32(count - 1);
}
