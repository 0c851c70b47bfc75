import type { Dictionary } from "./dictionary.ts";
import {
  BOUND_PREFIXES,
  CLITICS,
  EMAIL_WORD,
  FUSED_WORDS,
  HANDLE_WORD,
  LINK_WORD,
  NEGATED_STEMS,
} from "./english/spellings.ts";
import { undisguise } from "./markup.ts";
import { TokenFlag } from "./parse.ts";
import { splitHashtag, unstretch } from "./respelling.ts";

/** One token of a chunk, which is a run of characters with no space or tag in it. */
export interface Piece {
  typed: string;
  word: string;
  flags: number;
  start: number;
  end: number;
}

const LETTER = String.raw`[\p{L}\p{M}\p{N}]`;
const PICTURE = String.raw`\p{Extended_Pictographic}[\ufe0e\ufe0f\u{1f3fb}-\u{1f3ff}\u{e0020}-\u{e007f}]*`;
const LINK_END = String.raw`[^\s<>"]*[^\s<>".,;:!?)\]']`;

/** The first kind that matches wins. */
const KINDS = {
  link: String.raw`(?:[hH][tT]{2}[pP][sS]?://|ftp://|[wW]{3}\.)${LINK_END}|(?:[a-zA-Z\d-]{1,40}\.){1,4}(?:(?:com|org|net|edu|gov|io|co\.uk|COM)(?![\w@])(?:/${LINK_END})?|[a-z]{2}/\w${LINK_END})`,
  email: String.raw`\w[\w+-]{0,40}(?:\.[\w+-]{1,40}){0,3}@[\w-]{1,60}(?:\.[a-z]{2,20}|\.[A-Z]{2,20}){1,4}(?![a-z])`,
  handle: String.raw`(?<!\w)@\d*[a-zA-Z_]\w*`,
  hashtag: String.raw`#\d{0,4}\p{L}[\p{L}\p{M}\d_]*`,
  emoji: String.raw`(?![©®™‼⁉])${PICTURE}(?:\u200d${PICTURE})*|\p{RI}{2}|[\d#*]\ufe0f?\u20e3`,
  emoticon: String.raw`(?:>?[:;=]'?-?(?:\)+|\(+|[\]\[|]|D+|[Pp]|(?<!\w[:;=]-?)[/\\*Oo])|(?<!\w)(?:[xX]D+|\(-?:|D:$)|</?3+(?![.,]\d)|\^[_.-]*\^|-_+-|T_T|>[_.]<|[oO][_.][oO](?!\.))(?![\w/])`,
  initials: String.raw`[a-zA-Z](?:\.[a-zA-Z](?!${LETTER}|'))+|[wW]/[oO]?(?!${LETTER}{2})|[bB]/[cC]\b`,
  number: String.raw`\d+(?:[.,:/]\d+)+|\d+(?=(?:[ap]m|[AP]M|[kmgt]b|[KMGT]B|[mc]m|lbs?|oz|ft|mins?|hrs?|yrs?|stars?|days?|years?)\b)`,
  word: String.raw`(?:(?:${BOUND_PREFIXES.replace(/\b\w/g, (first) => `[${first}${first.toUpperCase()}]`)}|${BOUND_PREFIXES.toUpperCase()})-(?=\p{L}))?${LETTER}+(?:(?:'|\*{1,4}|(?<=[A-Z])&(?=[A-Z]\b))${LETTER}+)*|(?<!${LETTER})'(?:[sSdDmMtT]|re|ve|ll|RE|VE|LL)(?!${LETTER}|')`,
  marks: String.raw`[!?‼⁉]+|[.…]+|,+|[-–—]+|''|\*+|_+|=+|~+|\++|\$+|[^\s\p{C}\p{M}\u{1f3fb}-\u{1f3ff}]`,
};
const KIND_NAMES = Object.keys(KINDS) as (keyof typeof KINDS)[];
const SHARED_WORDS = { link: LINK_WORD, email: EMAIL_WORD, handle: HANDLE_WORD };
// Unicode classes take milliseconds to compile, so text that is all ASCII gets a pattern without them.
const SOURCE = Object.values(KINDS)
  .map((pattern) => `(${pattern})`)
  .join("|");
let unicodePattern: RegExp | undefined;

export function splitChunk(dictionary: Dictionary, chunk: string): Piece[] {
  if (/^[a-zA-Z]+$/.test(chunk) && !/^xd+$/i.test(chunk)) return splitWord(dictionary, chunk, 0, 0);
  const { plain, offsets } = undisguise(chunk);
  const pieces: Piece[] = [];
  unicodePattern ??= new RegExp(SOURCE, "gu");
  for (let match = unicodePattern.exec(plain); match; match = unicodePattern.exec(plain)) {
    const { 0: typed, index: start } = match;
    const kind = KIND_NAMES[match.indexOf(typed, 1) - 1];
    if (kind === "word") pieces.push(...splitWord(dictionary, typed, start, 0));
    else if (kind === "hashtag") for (const piece of hashtagPieces(dictionary, typed, start)) pieces.push(piece);
    else pieces.push({ typed, ...normalise(kind, typed), start, end: start + typed.length });
  }
  if (!offsets) return pieces;
  // One entity may decode to several tokens, of which the last takes its place.
  return pieces
    .map((piece) => ({ ...piece, start: offsets[piece.start], end: offsets[piece.end] }))
    .filter(({ start, end }) => start < end);
}

function normalise(kind: keyof typeof KINDS, typed: string): { word: string; flags: number } {
  switch (kind) {
    case "link":
    case "email":
    case "handle":
      return { word: SHARED_WORDS[kind], flags: kind === "handle" ? TokenFlag.HANDLE : TokenFlag.LINK };
    case "emoji":
      return { word: typed.replace(/[\u{1f3fb}-\u{1f3ff}]|\ufe0e|\ufe0f/gu, ""), flags: TokenFlag.EMOJI };
    case "emoticon":
      return {
        word: typed
          .toLowerCase()
          .replace(/([()d3_])\1+/g, "$1")
          .replace(/(?<=[:;=]'?)-|-(?=:)/, ""),
        flags: TokenFlag.EMOJI,
      };
    case "marks":
      return { word: shortenMarks(typed), flags: 0 };
    default:
      return { word: typed.toLowerCase(), flags: kind === "number" ? TokenFlag.NUMBER : 0 };
  }
}

function shortenMarks(typed: string): string {
  if (/^(?:[“”„«»]|'')$/.test(typed)) return '"';
  if (/^[-–—]/.test(typed)) return typed === "-" ? "-" : "--";
  if (/^[.…]/.test(typed)) return typed === "." ? "." : "...";
  if (/^[!?‼⁉]/.test(typed)) {
    const marks = typed.normalize("NFKC");
    return marks.includes("!") && marks.includes("?") ? "?!" : marks.slice(0, 2);
  }
  return typed[0] === "," ? "," : typed.slice(0, 2).toLowerCase();
}

function hashtagPieces(dictionary: Dictionary, hashtag: string, start: number): Piece[] {
  let position = start + 1;
  const pieces = splitHashtag(dictionary, hashtag.slice(1)).flatMap((part) => {
    position += part.length;
    return part === "_" ? [] : splitWord(dictionary, part, position - part.length, TokenFlag.HASHTAG);
  });
  pieces[0].start = start;
  return pieces;
}

/** A word, and what is contracted onto it. */
function splitWord(dictionary: Dictionary, typed: string, start: number, givenFlags: number): Piece[] {
  const lower = typed.toLowerCase();
  const flags =
    givenFlags | (typed.length > 1 && lower !== typed && typed === typed.toUpperCase() ? TokenFlag.ALL_CAPITALS : 0);
  const piece = (from: number, to: number, word: string, more = 0): Piece => ({
    typed: typed.slice(from, to),
    word,
    flags: flags | more,
    start: start + from,
    end: start + to,
  });

  const fused = FUSED_WORDS.get(lower) ?? negatedParts(lower);
  if (fused) return [piece(0, fused[0], fused[1]), piece(fused[0], typed.length, fused[2])];
  const clitic = typed.length < 40 && lower.includes("'") ? typed.search(/(?<=.)(?:n't|'(?:s|d|m|re|ve|ll))$/i) : -1;
  if (clitic > 0) {
    const ending = typed.slice(clitic).toLowerCase();
    return [
      ...splitWord(dictionary, typed.slice(0, clitic), start, flags),
      piece(clitic, typed.length, CLITICS.get(ending) ?? ending),
    ];
  }
  if (/^\d+$/.test(typed)) return [piece(0, typed.length, typed, TokenFlag.NUMBER)];
  const word = unstretch(dictionary, lower);
  return [piece(0, typed.length, CLITICS.get(word) ?? word.normalize(), word === lower ? 0 : TokenFlag.STRETCHED)];
}

function negatedParts(lower: string): [number, string, string] | undefined {
  const stem = lower.endsWith("t") ? /^([a-z]{2,6}?)(?:n'?t|'n?t)$/.exec(lower)?.[1] : undefined;
  const word = stem && NEGATED_STEMS.get(stem);
  return word ? [stem.length, word, "not"] : undefined;
}
