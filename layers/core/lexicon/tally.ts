import { IntList } from "../binary/int-list.ts";
import { pack } from "../binary/pack.ts";
import { Context, type Reading } from "../grammar/reading.ts";
import { type Parse, Relation, Tag } from "../language/parse.ts";
import { ConjunctionFinder, standsAsAdjective } from "./conjunctions.ts";
import { CountTable, KEY_WIDTH } from "./count-table.ts";
import { Link } from "./links.ts";
import { CELL_WIDTH, Cell, EDGE_WIDTH, Edge, LINK_BITS, SHARD_PIECE, type ShardPiece } from "./pieces.ts";
import { DEFAULT_SEEDS, type Seed } from "./seeds.ts";
import {
  expressionKey,
  expressionText,
  isStopWord,
  NO_TOKEN,
  partnerOf,
  termTagAt,
  wordKey,
  wordText,
} from "./terms.ts";

/** Working columns after a cell's counts. */
const LAST_DOCUMENT = CELL_WIDTH;
const ROLE = CELL_WIDTH + 1;
const Role = { UNSEEN: 0, IGNORED: 1, NEGATIVE_SEED: 2, PLAIN: 3, POSITIVE_SEED: 4 } as const;

const LONGEST_TERM = 40;
const SPELLING = /^\p{L}[\p{L}\p{M}\d' -]+$/u;

/** Counts, for one shard, how terms are joined to each other and in which documents they stand. */
export class LexiconTally {
  private readonly cells = new CountTable(CELL_WIDTH - KEY_WIDTH + 2);
  private readonly edges = new CountTable(1);
  private readonly terms = new Map<number, { text: string; tag: number }>();
  private readonly seeds: Map<string, number>;
  private readonly conjunctions = new ConjunctionFinder((...pair) => this.countLink(...pair));
  /** The document in hand: its cells that take its side, and its positive less its negative seed words. */
  private readonly sidedCells = new IntList();
  private seedBalance = 0;
  private documentCount = 0;
  private domain = 0;
  private parse!: Parse;

  constructor(seeds: Seed[] = DEFAULT_SEEDS) {
    this.seeds = new Map(seeds.map(({ word, polarity }) => [word, Math.sign(polarity)]));
  }

  /** `domain` is 0 for none. `label` is 0 for none or neutral. */
  add(parse: Parse, reading: Reading, domain: number, label: -1 | 0 | 1): void {
    this.parse = parse;
    this.domain = domain;
    this.documentCount++;
    this.seedBalance = 0;
    this.sidedCells.length = 0;
    this.cells.reserve(parse.tokenCount * 2);
    for (let sentence = 0; sentence < parse.sentenceCount; sentence++) {
      const end = parse.sentenceStarts[sentence + 1];
      for (let token = parse.sentenceStarts[sentence]; token < end; token++) {
        const tag = termTagAt(parse, token);
        if (tag >= 0) this.addToken(reading, token, tag);
      }
      this.conjunctions.endSentence();
    }
    if (label !== 0) this.takeSide(label > 0 ? Cell.POSITIVE : Cell.NEGATIVE);
    else if (this.seedBalance > 0) this.takeSide(Cell.WITH_POSITIVE_SEEDS);
    else if (this.seedBalance < 0) this.takeSide(Cell.WITH_NEGATIVE_SEEDS);
  }

  /** One piece for each partition, for `mergeTallies`. */
  split(partitionCount: number): Uint8Array[] {
    const pieces = Array.from({ length: partitionCount }, () => ({
      keys: [] as number[],
      cells: new IntList(64),
      edges: new IntList(64),
    }));
    const pieceOf = (key: number) => pieces[(key >>> 0) % partitionCount];
    const cells = this.cells.slots;
    const cellRows = this.cells.rows().filter((row) => cells[row + ROLE] !== Role.IGNORED);
    const lastDomain = cellRows.reduce((last, row) => Math.max(last, cells[row + Cell.DOMAIN]), 0);
    const totals = new Int32Array((lastDomain + 1) * CELL_WIDTH);
    for (const row of cellRows) {
      const piece = pieceOf(cells[row]).cells;
      for (let column = 0; column < CELL_WIDTH; column++) piece.push(cells[row + column]);
      const total = cells[row + Cell.DOMAIN] * CELL_WIDTH;
      for (let column = KEY_WIDTH; column < CELL_WIDTH; column++) totals[total + column] += cells[row + column];
    }
    const edges = this.edges.slots;
    for (const row of this.edges.rows()) {
      const piece = pieceOf(edges[row]).edges;
      for (let column = 0; column < EDGE_WIDTH; column++) piece.push(edges[row + column]);
    }
    const terms = Array.from(pieces, () => [] as { text: string; tag: number }[]);
    for (const [key, term] of this.terms) {
      pieceOf(key).keys.push(key);
      terms[(key >>> 0) % partitionCount].push(term);
    }
    return pieces.map((piece, index) =>
      pack(SHARD_PIECE, {
        texts: terms[index].map((term) => term.text).join("\n"),
        tags: Uint8Array.from(terms[index], (term) => term.tag),
        keys: Int32Array.from(piece.keys),
        cells: piece.cells.view(),
        edges: piece.edges.view(),
        totals,
      } satisfies ShardPiece),
    );
  }

  private addToken(reading: Reading, token: number, taggedAs: number): void {
    const { parse } = this;
    const mayBeAdjective = taggedAs === Tag.NOUN || taggedAs === Tag.VERB;
    const tag = mayBeAdjective && standsAsAdjective(parse, token) ? Tag.ADJ : taggedAs;
    const context = reading.contexts[token];
    const partner = partnerOf(parse, token, tag);
    if (partner !== NO_TOKEN) this.countUse(expressionKey(parse, token, tag, partner), token, tag, partner, context);
    // "Too small" and "fall apart" say nothing of the side that "small" and "fall" take.
    const ownContext = partner === NO_TOKEN ? context : Context.HYPOTHETICAL;
    if (!this.countUse(wordKey(parse, token, tag), token, tag, NO_TOKEN, ownContext)) return;
    if (tag === Tag.ADJ) this.conjunctions.addAdjective(parse, reading, token);
    else if (parse.relations[token] === Relation.conj) this.conjunctions.addConjunct(parse, reading, token, tag);
  }

  /** False if the term is one to ignore. */
  private countUse(key: number, token: number, tag: number, partner: number, context: number): boolean {
    if (key === 0) return false;
    const row = this.cells.rowOf(key, this.domain, 0);
    const { slots } = this.cells;
    if (slots[row + ROLE] === Role.UNSEEN) slots[row + ROLE] = this.admit(key, token, tag, partner);
    if (slots[row + ROLE] === Role.IGNORED) return false;
    const isStated = (context & (Context.NEGATED | Context.HYPOTHETICAL)) === 0;
    if (!(context & (Context.HYPOTHETICAL | Context.CONCEDED))) {
      this.seedBalance += (slots[row + ROLE] - Role.PLAIN) * (isStated ? 1 : -1);
    }
    if (slots[row + LAST_DOCUMENT] === this.documentCount) return true;
    slots[row + LAST_DOCUMENT] = this.documentCount;
    slots[row + Cell.DOCUMENTS]++;
    if (isStated) this.sidedCells.push(row);
    return true;
  }

  private admit(key: number, token: number, tag: number, partner: number): number {
    const { parse } = this;
    let term = this.terms.get(key);
    if (!term) {
      const text = partner === NO_TOKEN ? wordText(parse, token, tag) : expressionText(parse, token, tag, partner);
      const isWord = text.length <= LONGEST_TERM && (tag === Tag.SYM || SPELLING.test(text));
      const isIgnored = !isWord || (partner === NO_TOKEN && isStopWord(parse, token, tag));
      if (isIgnored && !this.seeds.has(text)) return Role.IGNORED;
      term = { text, tag };
      this.terms.set(key, term);
    }
    return Role.PLAIN + (this.seeds.get(term.text) ?? 0);
  }

  private takeSide(column: number): void {
    const { slots } = this.cells;
    const { values, length } = this.sidedCells;
    for (let index = 0; index < length; index++) slots[values[index] + column]++;
  }

  private countLink(firstToken: number, secondToken: number, tag: number, link: number): void {
    const first = wordKey(this.parse, firstToken, tag);
    const second = wordKey(this.parse, secondToken, tag);
    if (first === second || first === 0) return;
    const domain = link < Link.NEARBY ? this.domain : 0;
    this.edges.reserve(1);
    const row = this.edges.rowOf(Math.min(first, second), Math.max(first, second), (domain << LINK_BITS) | link);
    this.edges.slots[row + Edge.COUNT]++;
  }
}
