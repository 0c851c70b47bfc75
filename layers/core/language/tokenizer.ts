import { IntList } from "../binary/int-list.ts";
import { ChunkCache } from "./chunk-cache.ts";
import type { Dictionary } from "./dictionary.ts";
import { NEGATED_STEMS } from "./english/spellings.ts";
import { FLAGS, Lexemes, TRAITS, Trait } from "./lexemes.ts";
import { tagAt } from "./markup.ts";

/** What lies between a token and the one before it. */
export const Gap = { NONE: 0, SPACE: 1, LINE: 2, BLOCK: 3 } as const;

const [NEWLINE, RETURN, SPACE, AMPERSAND, COMMA, PERIOD, LESS_THAN] = Array.from("\n\r &,.<", (character) =>
  character.charCodeAt(0),
);

/** Cuts text into tokens. Its lists hold one value a token, until the next call. */
export class Tokenizer {
  readonly tokenLexemes = new IntList();
  readonly starts = new IntList();
  readonly ends = new IntList();
  readonly gaps = new IntList();
  private chunks: ChunkCache;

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
    let gap: number = Gap.BLOCK;
    let position = 0;
    while (position < text.length) {
      const code = text.charCodeAt(position);
      if (code <= SPACE) {
        const endsLine = code === NEWLINE || (code === RETURN && text.charCodeAt(position + 1) !== NEWLINE);
        gap = endsLine ? (gap >= Gap.LINE ? Gap.BLOCK : Gap.LINE) : gap || Gap.SPACE;
        position++;
        continue;
      }
      const tag = code === LESS_THAN || code === AMPERSAND ? tagAt(text, position) : undefined;
      if (tag) {
        if (tag.isBlock) gap = Gap.BLOCK;
        position = tag.end;
        continue;
      }
      const countBefore = this.starts.length;
      position = this.readChunk(text, position, gap);
      if (this.starts.length > countBefore) gap = Gap.NONE;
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

  /** Adds the tokens up to the next space or tag, and returns where they end. */
  private readChunk(text: string, start: number, gap: number): number {
    let hash = 0x811c9dc5 | 0;
    let check = 0;
    let end = start;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code <= LESS_THAN && end > start) {
        if (code <= SPACE) break;
        // A last comma or stop is a chunk of its own, so that "good", "good," and "good." share one entry.
        if (
          (code === COMMA || code === PERIOD) &&
          text.charCodeAt(end - 1) > LESS_THAN &&
          (end + 1 === text.length || text.charCodeAt(end + 1) <= SPACE)
        )
          break;
        if ((code === LESS_THAN || code === AMPERSAND) && tagAt(text, end)) break;
      }
      hash = Math.imul(hash ^ code, 0x01000193);
      check = Math.imul(check + code, 0x9e3779b1) ^ (check >>> 15);
    }
    let place = this.chunks.find(text, start, end, hash, check);
    const pieces = this.chunks.pieces.values;
    let previousEnd = 0;
    for (let remaining = pieces[place++]; remaining > 0; remaining--, place += 3) {
      this.add(
        text,
        pieces[place],
        start + pieces[place + 1],
        start + pieces[place + 2],
        pieces[place + 1] > previousEnd ? gap || Gap.SPACE : gap,
      );
      previousEnd = pieces[place + 2];
      gap = Gap.NONE;
    }
    return end;
  }

  private add(text: string, lexeme: number, start: number, end: number, gap: number): void {
    const traits = this.lexemes.fields.values[lexeme + TRAITS];
    const last = this.starts.length - 1;
    if (traits & Trait.PERIOD && gap === Gap.NONE && last >= 0 && this.takesPeriod(text, last)) {
      this.ends.values[last] = end;
      return;
    }
    this.push(traits & Trait.NEGATION_ENDING && last >= 0 ? this.joinNegation(lexeme, last) : lexeme, start, end, gap);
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
