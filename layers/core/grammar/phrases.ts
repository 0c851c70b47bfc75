import { Tag, TokenFlag } from "../language/parse.ts";
import { type Marks, NO_TOKEN } from "./marks.ts";
import { Role, Trait } from "./tables.ts";

/** A longer phrase is no longer quick to read. */
const MAX_PHRASE_TOKENS = 8;
const NAME_REACH = 6;

/** The negator, wish or degree word that leads up to `token`, or else the token itself. */
export function phraseStart(marks: Marks, token: number): number {
  const { operators, roles, firsts, degrees } = marks;
  const operator = operators[token];
  if (operator !== NO_TOKEN && token - operator < MAX_PHRASE_TOKENS) return wordStart(marks, operator);
  let start = token;
  while (start > 0 && roles[start - 1] === Role.DEGREE && degrees[start] !== 1) start = firsts[start - 1];
  return wordStart(marks, start);
}

/** The start of the typed word that `token` is part of: "n't" alone would cut "isn't" in two. */
function wordStart({ parse }: Marks, token: number): number {
  const isAttached = token > 0 && parse.ends[token - 1] === parse.starts[token];
  const followsWord = isAttached && parse.tags[token - 1] !== Tag.PUNCT;
  return followsWord && (parse.flags[token] & (TokenFlag.EMOJI | TokenFlag.HASHTAG)) === 0 ? token - 1 : token;
}

/** The word of the phrase that hangs from outside it, and a content word if there is one. */
export function headOf(marks: Marks, first: number, last: number): number {
  const { heads } = marks.parse;
  let head = last;
  for (let token = first; token <= last; token++) {
    if (heads[token] >= first && heads[token] <= last) continue;
    if (marks.isContentWord(token)) return token;
    head = token;
  }
  return head;
}

/** Whether the word is in scare quotes, or part of a name: "we drove to Pleasant Valley". */
export function isOnlyMentioned(marks: Marks, token: number, sentenceStart: number, sentenceEnd: number): boolean {
  const { tags, flags } = marks.parse;
  const next = marks.lasts[token] + 1;
  if (token === sentenceStart || flags[token] & (TokenFlag.ALL_CAPITALS | TokenFlag.HASHTAG)) return false;
  if (marks.has(token - 1, Trait.QUOTE) && marks.has(next, Trait.QUOTE)) return true;
  if (!isCapitalised(marks, token) || tags[token - 1] === Tag.PUNCT || flags[token - 1] !== 0) return false;
  if (tags[token] !== Tag.PROPN && (next === sentenceEnd || tags[next] !== Tag.PROPN)) return false;
  // In a heading every word has a capital.
  const end = Math.min(sentenceEnd, token + NAME_REACH);
  for (let near = Math.max(sentenceStart, token - NAME_REACH); near < end; near++) {
    if (marks.isContentWord(near) && !isCapitalised(marks, near)) return true;
  }
  return false;
}

function isCapitalised({ parse }: Marks, token: number): boolean {
  const code = parse.text.charCodeAt(parse.starts[token]);
  return code >= 65 && code <= 90;
}
