import { Tag } from "../language/parse.ts";
import { type Marks, Mood } from "./marks.ts";
import { Role, Trait } from "./tables.ts";

const MAX_OBJECT_TOKENS = 12;

/** "never tasted so good", "couldn't be happier", "can't thank you enough" and "isn't it lovely?" deny nothing. */
export function onlyStresses(
  marks: Marks,
  negator: number,
  sentenceStart: number,
  sentenceEnd: number,
  end: number,
): boolean {
  const first = marks.lasts[negator] + 1;
  const followsVerb = negator > sentenceStart && marks.parse.tags[negator - 1] === Tag.AUX;
  if (followsVerb && marks.parse.tags[first] === Tag.PRON && marks.moods[negator] & Mood.QUESTION) {
    return negator - 1 === sentenceStart;
  }
  let isUnable = negator > sentenceStart && marks.has(negator - 1, Trait.ABLE);
  let isEver = marks.has(negator, Trait.NEVER);
  let changes = false;
  for (let token = first; token < end; token++) {
    isUnable ||= marks.has(token, Trait.ABLE);
    isEver ||= marks.has(token, Trait.NEVER);
    changes ||= marks.has(token, Trait.CHANGE);
    // "has been better" is a complaint as a whole, and is negated like any other.
    const isInComplaint = marks.isOpinion(token) && marks.firsts[token] < token && marks.values[token] < 0;
    if (marks.has(token, Trait.COMPARATIVE) && !isInComplaint && (isUnable || isEver) && !changes) {
      if (marks.roles[token] !== Role.NONE || (token + 1 < end && marks.isOpinion(token + 1))) return true;
    }
    if (isEver && marks.has(token, Trait.SUCH) && leadsToOpinion(marks, token, end)) return true;
    const praises = marks.roles[token] === Role.OPINION && marks.values[token] > 0;
    if (isUnable && praises && marks.parse.tags[token] === Tag.VERB) return leadsToEnough(marks, token, sentenceEnd);
  }
  return false;
}

/** "thank Ann and her team enough" and "love it more", but not "enjoy more than a page". */
function leadsToEnough(marks: Marks, verb: number, sentenceEnd: number): boolean {
  for (let token = verb + 1; token < Math.min(sentenceEnd, verb + MAX_OBJECT_TOKENS); token++) {
    if (marks.isStop(token) || marks.has(token, Trait.SUBORDINATOR) || marks.roles[token] === Role.NEGATOR) break;
    if (!marks.has(token, Trait.ENOUGH)) continue;
    return token + 1 === sentenceEnd || !(marks.has(token + 1, Trait.THAN) || marks.isContentWord(token + 1));
  }
  return false;
}

/** "so good", "such a mess", "this happy", but not "this good camera". */
function leadsToOpinion(marks: Marks, such: number, end: number): boolean {
  const { tags } = marks.parse;
  const opinion = tags[such + 1] === Tag.DET || marks.has(such + 1, Trait.MUCH) ? such + 2 : such + 1;
  if (opinion >= end || marks.roles[opinion] !== Role.OPINION) return false;
  if (!marks.has(such, Trait.DEFINITE)) return true;
  return tags[opinion] !== Tag.NOUN && (opinion + 1 === end || tags[opinion + 1] !== Tag.NOUN);
}
