import { IntList } from "../binary/int-list.ts";
import type { Lexemes, Piece } from "./lexemes.ts";
import { splitChunk } from "./pieces.ts";

const SLOT_INTS = 4;
const MAX_PIECE_INTS = 1 << 21;
const MAX_LEXEMES = 1 << 18;
const MAX_CHARACTERS = 1 << 23;

export const FIRST_HASH = 0x2545f491;

export function nextHash(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

export function nextCheck(check: number, code: number): number {
  return Math.imul(check + code, 0x9e3779b1) ^ (check >>> 15);
}

/** Remembers how each chunk of text splits into lexemes. A chunk is known by its length and 64 bits of hash. */
export class ChunkCache {
  /** For each chunk its number of tokens, then each one's lexeme, start and end. No chunk has place 0. */
  readonly pieces = new IntList();
  private slots = new Int32Array(1024 * SLOT_INTS);
  private readonly givenWords = new Map<string, number>();
  private chunkCount = 0;
  private characterCount = 0;

  constructor(readonly lexemes: Lexemes) {
    this.pieces.push(0);
  }

  get isFull(): boolean {
    return (
      this.pieces.length > MAX_PIECE_INTS || this.lexemes.count > MAX_LEXEMES || this.characterCount > MAX_CHARACTERS
    );
  }

  /** The chunk's place in `pieces` or, for a chunk that is one whole token, the complement of its lexeme. */
  findOrAdd(text: string, start: number, end: number): number {
    let hash = FIRST_HASH;
    let check = 0;
    for (let position = start; position < end; position++) {
      hash = nextHash(hash, text.charCodeAt(position));
      check = nextCheck(check, text.charCodeAt(position));
    }
    return this.find(end - start, hash, check) || this.add(text.slice(start, end), hash, check);
  }

  /** The same, or 0 for a new chunk. */
  find(length: number, hash: number, check: number): number {
    const { slots } = this;
    const mask = slots.length - SLOT_INTS;
    let slot = check & mask;
    while (slots[slot] !== 0 && (slots[slot + 1] !== hash || slots[slot + 2] !== check || slots[slot + 3] !== length)) {
      slot = (slot + SLOT_INTS) & mask;
    }
    return slots[slot];
  }

  /** The lexeme of a word that must stay one token, whatever it holds. */
  lexemeOfWord(typed: string): number {
    let lexeme = this.givenWords.get(typed);
    if (lexeme === undefined) {
      const pieces = splitChunk(this.lexemes.dictionary, typed);
      const isWhole = pieces.length === 1 || (pieces.length === 2 && pieces[1].word === ".");
      lexeme = this.lexemes.intern(isWhole ? pieces[0] : { typed: typed || "_", word: typed.toLowerCase(), flags: 0 });
      this.givenWords.set(typed, lexeme);
      this.characterCount += typed.length + 16;
    }
    return lexeme;
  }

  private add(chunk: string, hash: number, check: number): number {
    const pieces = splitChunk(this.lexemes.dictionary, chunk);
    const isOneToken = pieces.length === 1 && pieces[0].end - pieces[0].start === chunk.length;
    const place = isOneToken ? ~this.lexemes.intern(pieces[0]) : this.addPieces(pieces);
    this.characterCount += chunk.length;
    if (++this.chunkCount * 2 * SLOT_INTS > this.slots.length) this.grow();
    this.store(place, hash, check, chunk.length);
    return place;
  }

  private addPieces(pieces: Piece[]): number {
    const place = this.pieces.length;
    this.pieces.push(pieces.length);
    for (const piece of pieces) {
      this.pieces.push(this.lexemes.intern(piece));
      this.pieces.push(piece.start);
      this.pieces.push(piece.end);
    }
    return place;
  }

  private store(place: number, hash: number, check: number, length: number): void {
    const { slots } = this;
    const mask = slots.length - SLOT_INTS;
    let slot = check & mask;
    while (slots[slot] !== 0) slot = (slot + SLOT_INTS) & mask;
    slots[slot] = place;
    slots[slot + 1] = hash;
    slots[slot + 2] = check;
    slots[slot + 3] = length;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    for (let slot = 0; slot < old.length; slot += SLOT_INTS) {
      if (old[slot] !== 0) this.store(old[slot], old[slot + 1], old[slot + 2], old[slot + 3]);
    }
  }
}
