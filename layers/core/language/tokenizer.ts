import { endsChunk, endsLine, isLetter, isSpace, opensWord, SPACE, wholeCharacterAt } from "./characters.ts";
import { FIRST_HASH, nextCheck, nextHash } from "./chunk-cache.ts";
import { TRAITS, Trait } from "./lexemes.ts";
import { tagAt } from "./markup.ts";
import { Gap, TokenList } from "./token-list.ts";

/** A longer run without spaces is read in parts, which bounds the work of the patterns. */
const MAX_CHUNK_LENGTH = 4096;

/** Cuts text into tokens. They last until the next call. */
export class Tokenizer extends TokenList {
  tokenize(text: string): void {
    this.clear();
    this.gap = Gap.BLOCK;
    let position = 0;
    while (position < text.length) {
      position = this.readPlainWords(text, position);
      if (position < text.length) position = this.readAnything(text, position);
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
}
