import { IntList } from "../binary/int-list.ts";
import { endsChunk, endsLine, isLetter, isSpace, opensWord, SPACE, wholeCharacterAt } from "./characters.ts";
import { ChunkCache, FIRST_HASH, nextCheck, nextHash } from "./chunk-cache.ts";
import type { Dictionary } from "./dictionary.ts";
import { NEGATED_STEMS } from "./english/spellings.ts";
import { FLAGS, Lexemes, TRAITS, Trait } from "./lexemes.ts";
import { tagAt } from "./markup.ts";

/** What lies between a token and the one before it. */
export const Gap = { NONE: 0, SPACE: 1, LINE: 2, BLOCK: 3 } as const;

/** A longer run without spaces is read in parts, which bounds the work of the patterns. */
const MAX_CHUNK_LENGTH = 4096;

/** Cuts text into tokens. Its lists hold one value a token, until the next call. */
export class Tokenizer {
  readonly tokenLexemes = new IntList();
  readonly starts = new IntList();
  readonly ends = new IntList();
  readonly gaps = new IntList();
  private chunks: ChunkCache;
  /** What has come since the last token. */
  private gap: number = Gap.BLOCK;

  constructor(private readonly dictionary: Dictionary) {
    this.chunks = new ChunkCache(new Lexemes(dictionary));
  }

  get lexemes(): Lexemes {
    return this.chunks.lexemes;
  }

  private clear(): void {
    if (this.chunks.isFull) this.chunks = new ChunkCache(new Lexemes(this.dictionary));
    this.tokenLexemes.length = this.starts.length = this.ends.length = this.gaps.length = 0;
  }

  tokenize(text: string): void {
    this.clear();
    this.gap = Gap.BLOCK;
    let position = 0;
    while (position < text.length) {
      position = this.readPlainWords(text, position);
      if (position < text.length) position = this.readAnything(text, position);
    }
  }

  /** Takes each word as one token, with offsets as if they were joined by spaces. */
  takeWords(words: string[]): void {
    this.clear();
    let start = 0;
    for (const [token, word] of words.entries()) {
      const lexeme = this.chunks.lexemeOfWord(word);
      const isEnding = token > 0 && this.lexemes.fields.values[lexeme + TRAITS] & Trait.NEGATION_ENDING;
      this.push(isEnding ? this.joinNegation(lexeme, token - 1) : lexeme, start, start + word.length, Gap.SPACE);
      start += word.length + 1;
    }
  }

  /** The hot loop: it reads as long as there are only spaces and words met before, and returns where it stopped. */
  private readPlainWords(text: string, from: number): number {
    const { chunks, tokenLexemes, starts, ends, gaps } = this;
    const fields = chunks.lexemes.fields.values;
    const limit = Math.min(text.length, from + MAX_CHUNK_LENGTH);
    let { gap } = this;
    let start = from;
    while (start < limit) {
      let hash = FIRST_HASH;
      let check = 0;
      let end = start;
      let code = 0;
      for (; end < limit; end++) {
        code = text.charCodeAt(end);
        if (!isLetter(code)) break;
        hash = nextHash(hash, code);
        check = nextCheck(check, code);
      }
      if (code !== SPACE && !(end > start && end < limit && endsChunk(text, end))) break;
      if (end > start) {
        const lexeme = ~chunks.find(end - start, hash, check);
        if (lexeme < 0 || fields[lexeme + TRAITS] & Trait.NEGATION_ENDING) break;
        tokenLexemes.push(lexeme);
        starts.push(start);
        ends.push(end);
        gaps.push(gap);
        gap = Gap.NONE;
      }
      start = code === SPACE ? end + 1 : end;
      if (code === SPACE) gap ||= Gap.SPACE;
    }
    this.gap = gap;
    return start;
  }

  /** Reads one space, tag or chunk, and returns where it ends. */
  private readAnything(text: string, start: number): number {
    const code = text.charCodeAt(start);
    if (isSpace(code)) {
      if (endsLine(text, start, code)) this.gap = this.gap >= Gap.LINE ? Gap.BLOCK : Gap.LINE;
      else this.gap ||= Gap.SPACE;
      return start + 1;
    }
    const tag = tagAt(text, start);
    if (tag) {
      if (tag.isBlock) this.gap = Gap.BLOCK;
      return tag.end;
    }
    let end = start + 1;
    const limit =
      text.length - start > MAX_CHUNK_LENGTH ? wholeCharacterAt(text, start + MAX_CHUNK_LENGTH) : text.length;
    if (!opensWord(text, start)) while (end < limit && !endsChunk(text, end)) end++;
    this.addChunk(text, start, end);
    return end;
  }

  private addChunk(text: string, start: number, end: number): void {
    let place = this.chunks.findOrAdd(text, start, end);
    if (place < 0) {
      this.add(text, ~place, start, end);
      return;
    }
    const pieces = this.chunks.pieces.values;
    for (let remaining = pieces[place++]; remaining > 0; remaining--, place += 3) {
      this.add(text, pieces[place], start + pieces[place + 1], start + pieces[place + 2]);
    }
  }

  private add(text: string, lexeme: number, start: number, end: number): void {
    const traits = this.lexemes.fields.values[lexeme + TRAITS];
    const last = this.starts.length - 1;
    if (traits & Trait.PERIOD && last >= 0 && this.ends.values[last] === start && this.takesPeriod(text, last)) {
      this.ends.values[last] = end;
      return;
    }
    this.push(
      traits & Trait.NEGATION_ENDING && last >= 0 ? this.joinNegation(lexeme, last) : lexeme,
      start,
      end,
      this.gap,
    );
    this.gap = Gap.NONE;
  }

  private push(lexeme: number, start: number, end: number, gap: number): void {
    this.tokenLexemes.push(lexeme);
    this.starts.push(start);
    this.ends.push(end);
    this.gaps.push(gap);
  }

  traitsAt(token: number): number {
    return this.lexemes.fields.values[this.tokenLexemes.values[token] + TRAITS];
  }

  private takesPeriod(text: string, token: number): boolean {
    const traits = this.traitsAt(token);
    if (traits & (Trait.TITLE | Trait.ABBREVIATION)) return true;
    // The initial in "Samuel L. Jackson".
    const start = this.starts.values[token];
    return (
      this.ends.values[token] === start + 1 &&
      token > 0 &&
      this.gaps.values[token] === Gap.SPACE &&
      text[start] !== "I" &&
      (traits & this.traitsAt(token - 1) & Trait.CAPITALISED) !== 0
    );
  }

  /** Mends a negation that was typed apart ("ca n't", "don t"), and returns the lexeme of its ending. */
  private joinNegation(ending: number, previous: number): number {
    const { lexemes } = this;
    const typed = lexemes.wordOf(this.tokenLexemes.values[previous]);
    const hasN = lexemes.wordOf(ending)[0] === "n";
    const word = hasN ? NEGATED_STEMS.get(typed) : typed.endsWith("n") && NEGATED_STEMS.get(typed.slice(0, -1));
    if (!word) return ending;
    const flags = lexemes.fields.values[this.tokenLexemes.values[previous] + FLAGS];
    this.tokenLexemes.values[previous] = lexemes.intern({ typed: word, word, flags });
    return lexemes.intern({ typed: "not", word: "not", flags });
  }
}
