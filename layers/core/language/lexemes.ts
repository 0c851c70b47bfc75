import { lookUp } from "../binary/hash-table.ts";
import { IntList } from "../binary/int-list.ts";
import { hashText } from "../hash.ts";
import { type Dictionary, frequencyOf } from "./dictionary.ts";
import { ABBREVIATIONS, CLAUSE_OPENERS, TITLES } from "./english/spellings.ts";
import { FOREIGN_SHIFT, INPUT_FIELDS } from "./layout.ts";
import { lemmaOf } from "./lemmas.ts";
import { TokenFlag, WordKind } from "./parse.ts";
import type { Piece } from "./pieces.ts";

// A lexeme's integers: the kernel's input fields, and then these.
export const FLAGS = INPUT_FIELDS;
export const TRAITS = INPUT_FIELDS + 1;
export const KIND = INPUT_FIELDS + 2;
/** The tag with which the lexeme was last seen, and the hash of its lemma under that tag. */
const LAST_TAG = INPUT_FIELDS + 3;
const LAST_LEMMA = INPUT_FIELDS + 4;
const OTHER_TAG = INPUT_FIELDS + 5;
const OTHER_LEMMA = INPUT_FIELDS + 6;
const LEXEME_INTS = 16;

/** What the tokenizer and the sentence splitter need to know. */
export const Trait = {
  STOP: 1,
  ELLIPSIS: 2,
  CLOSER: 4,
  TITLE: 8,
  ABBREVIATION: 16,
  CAPITALISED: 32,
  LOWER_CASE: 64,
  CLAUSE_OPENER: 128,
  PAUSE: 256,
  NEGATION_ENDING: 512,
  PERIOD: 1024,
} as const;

/** The bits of a shape that tell of capitals. */
export const CASE_BITS = 3;

/** Everything that follows from a token's spelling, worked out once. A lexeme is the place of its integers. */
export class Lexemes {
  readonly fields = new IntList();
  private readonly words: string[] = [];
  private readonly known = new Map<string, number>();

  constructor(readonly dictionary: Dictionary) {}

  intern({ typed, word, flags }: Pick<Piece, "typed" | "word" | "flags">): number {
    const shape = shapeOf(typed, word, flags);
    const isNegationEnding = typed.length < 4 && /^(?:n'?t|'?t)$/i.test(typed);
    const key = String.fromCharCode(shape, flags, Number(isNegationEnding)) + word;
    const known = this.known.get(key);
    if (known !== undefined) return known;

    const hash = hashText(word);
    const entry = lookUp(this.dictionary.entries, hash);
    const traits = traitsOf(word, shape) | (isNegationEnding ? Trait.NEGATION_ENDING : 0);
    const lexeme = this.fields.length;
    this.fields.reserve(LEXEME_INTS);
    this.fields.values.set(
      [
        hash,
        hashText(word.slice(-3)),
        hashText(word.slice(-2)),
        hashText(word.slice(0, 2)),
        shape,
        entry,
        flags,
        traits,
        kindOf(word, flags, entry),
        -1,
        0,
        -1,
      ],
      lexeme,
    );
    this.fields.length += LEXEME_INTS;
    this.known.set(key, lexeme);
    this.words.push(key);
    return lexeme;
  }

  wordOf(lexeme: number): string {
    return this.words[lexeme / LEXEME_INTS].slice(3);
  }

  lemmaOf(lexeme: number, tag: number): string {
    return lemmaOf(this.dictionary, this.wordOf(lexeme), tag);
  }

  lemmaHashOf(lexeme: number, tag: number): number {
    const fields = this.fields.values;
    if (fields[lexeme + LAST_TAG] === tag) return fields[lexeme + LAST_LEMMA];
    if (fields[lexeme + OTHER_TAG] === tag) return fields[lexeme + OTHER_LEMMA];
    fields.copyWithin(lexeme + OTHER_TAG, lexeme + LAST_TAG, lexeme + OTHER_TAG);
    fields[lexeme + LAST_TAG] = tag;
    fields[lexeme + LAST_LEMMA] = hashText(this.lemmaOf(lexeme, tag));
    return fields[lexeme + LAST_LEMMA];
  }
}

const Case = { LOWER: 0, CAPITALISED: 1, UPPER: 2, NONE: 3 };

function shapeOf(typed: string, word: string, flags: number): number {
  const first = typed[0];
  const letterCase =
    flags & (TokenFlag.LINK | TokenFlag.EMOJI) || first.toLowerCase() === first.toUpperCase()
      ? Case.NONE
      : flags & TokenFlag.ALL_CAPITALS
        ? Case.UPPER
        : first === first.toLowerCase()
          ? Case.LOWER
          : Case.CAPITALISED;
  const kinds = flags & (TokenFlag.EMOJI | TokenFlag.LINK | TokenFlag.HANDLE | TokenFlag.NUMBER);
  return (
    letterCase |
    (kinds << 2) |
    (/\d/.test(word) ? 4 : 0) |
    (/[a-z][-.]/.test(word) ? 8 : 0) |
    (/[a-z]/.test(word) ? 16 : 0)
  );
}

const TRAITS_OF_WORD = new Map<string, number>([
  [".", Trait.STOP | Trait.PERIOD],
  ...["!", "?", "!!", "??", "?!", "。"].map((word) => [word, Trait.STOP] as const),
  ["...", Trait.ELLIPSIS | Trait.PAUSE],
  ...[")", "]", '"', "'"].map((word) => [word, Trait.CLOSER] as const),
  ...[",", ";", ":", "--"].map((word) => [word, Trait.PAUSE] as const),
  ...[...TITLES].map((word) => [word, Trait.TITLE] as const),
  ...[...ABBREVIATIONS].map((word) => [word, Trait.ABBREVIATION] as const),
  ...[...CLAUSE_OPENERS].map((word) => [word, Trait.CLAUSE_OPENER] as const),
]);

function traitsOf(word: string, shape: number): number {
  const letterCase = shape & CASE_BITS;
  const caseTrait = letterCase === Case.NONE ? 0 : letterCase === Case.LOWER ? Trait.LOWER_CASE : Trait.CAPITALISED;
  return caseTrait | (TRAITS_OF_WORD.get(word) ?? (/^[a-z](?:\.[a-z])+$/.test(word) ? Trait.ABBREVIATION : 0));
}

function kindOf(word: string, flags: number, entry: number): number {
  if (flags & (TokenFlag.EMOJI | TokenFlag.LINK | TokenFlag.HANDLE | TokenFlag.NUMBER)) return WordKind.SYMBOL;
  if ((entry >>> FOREIGN_SHIFT) & 1) return WordKind.FOREIGN;
  if (/[a-z]/.test(word)) return frequencyOf(entry) > 5 ? WordKind.ENGLISH : WordKind.UNKNOWN;
  return /\p{L}/u.test(word) ? WordKind.OTHER_SCRIPT : WordKind.PUNCTUATION;
}
