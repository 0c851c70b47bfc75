import { MAX_COLUMNS, MAX_ROW_CHARACTERS } from "../limits.ts";
import { PROBLEMS } from "../problems.ts";
import type { TableRow } from "./table.ts";

const QUOTE = 0x22;
const UNFINISHED = -1;
const MALFORMED = -2;

/**
 * Splits delimited text into rows. A row whose quotes break RFC 4180 is read again as one line, so that a stray quote
 * costs at most its own row: CSV libraries either stop there or swallow the rows that follow.
 */
export class CsvScanner {
  readonly #delimiter: string;
  /** The number of columns, where it is known. */
  readonly #width: number | undefined;
  #text = "";
  #line = 1;
  /** An unfinished row is scanned again only when its text has doubled, which keeps the time linear. */
  #rescanAt = 0;
  #isDiscardingLine = false;
  #nextDelimiter = -1;

  constructor(delimiter: string, width?: number) {
    this.#delimiter = delimiter;
    this.#width = width;
  }

  /** The rows that this piece completes. With no piece, those that remain at the end of the file. */
  scan(piece?: string): TableRow[] {
    const isLast = piece === undefined;
    let fresh = piece ?? "\n";
    if (this.#isDiscardingLine) {
      if (!fresh.includes("\n")) return [];
      fresh = fresh.slice(fresh.indexOf("\n") + 1);
      this.#isDiscardingLine = false;
    }
    this.#text += fresh;
    if (!isLast && this.#text.length < this.#rescanAt) return [];

    const text = this.#text;
    const rows: TableRow[] = [];
    let start = 0;
    this.#nextDelimiter = -1;
    while (start < text.length) {
      const row: TableRow = { line: this.#line, cells: [] };
      let end = this.#scanRow(text, start, row.cells as string[]);
      if (end === UNFINISHED && !isLast && text.length - start <= MAX_ROW_CHARACTERS) break;
      if (end < 0) {
        this.#nextDelimiter = -1;
        this.#isDiscardingLine = !text.includes("\n", start);
        end = this.#isDiscardingLine ? text.length : text.indexOf("\n", start) + 1;
        if (end - start <= MAX_ROW_CHARACTERS) this.#salvage(text.slice(start, end).trimEnd(), row);
        this.#line++;
      } else {
        for (let at = start; at < end; at = text.indexOf("\n", at) + 1) this.#line++;
      }
      rows.push(end - start > MAX_ROW_CHARACTERS ? { line: row.line, cells: [], problem: PROBLEMS.longRow } : row);
      start = end;
    }
    this.#text = text.slice(start);
    this.#rescanAt = Math.min(2 * this.#text.length, MAX_ROW_CHARACTERS);
    return rows;
  }

  /** Fills `cells`, and returns where the next row starts. */
  #scanRow(text: string, rowStart: number, cells: string[]): number {
    const firstLineEnd = text.indexOf("\n", rowStart);
    let lineEnd = firstLineEnd;
    for (let start = rowStart; lineEnd >= 0; ) {
      if (cells.length > (lineEnd > firstLineEnd ? 2 * (this.#width ?? MAX_COLUMNS) : MAX_COLUMNS)) return MALFORMED;
      let opening = start;
      while (text[opening] === " ") opening++;
      let end: number;
      if (text.charCodeAt(opening) === QUOTE) {
        let closing = text.indexOf('"', opening + 1);
        const firstQuote = closing;
        while (closing >= 0 && text.charCodeAt(closing + 1) === QUOTE) closing = text.indexOf('"', closing + 2);
        if (closing < 0) return UNFINISHED;
        if (closing > lineEnd) lineEnd = text.indexOf("\n", closing);
        if (lineEnd < 0) return UNFINISHED;
        for (end = closing + 1; text[end] === " " || text[end] === "\r"; ) end++;
        if (end < lineEnd && text[end] !== this.#delimiter) return MALFORMED;
        const cell = text.slice(opening + 1, closing);
        cells.push(closing === firstQuote ? cell : cell.replaceAll('""', '"'));
      } else {
        if (this.#nextDelimiter < start) this.#nextDelimiter = text.indexOf(this.#delimiter, start) >>> 0;
        end = Math.min(this.#nextDelimiter, lineEnd);
        cells.push(text.slice(start, end === lineEnd && text[end - 1] === "\r" ? Math.max(start, end - 1) : end));
      }
      if (end === lineEnd) return end + 1;
      start = end + 1;
    }
    return UNFINISHED;
  }

  /** Reads a line as if its inner quotes had not been doubled, or else as if its quotes were only text. */
  #salvage(line: string, row: TableRow): void {
    const parts = line.split(this.#delimiter, MAX_COLUMNS + 1);
    const joined: string[] = [];
    let isOpen = false;
    for (const part of parts) {
      if (isOpen) joined[joined.length - 1] += this.#delimiter + part;
      else joined.push(part);
      const hasOddQuotes = part.replaceAll('\\"', "").split('"').length % 2 === 0;
      if (hasOddQuotes && (isOpen || part.startsWith('"'))) isOpen = !isOpen;
    }
    const cells = !isOpen && joined.length === (this.#width ?? joined.length) ? joined : parts;
    row.cells = cells.map((cell) => (/^".*"$/s.test(cell) ? cell.slice(1, -1).replace(/["\\]"/g, '"') : cell));
    if (cells.length > MAX_COLUMNS) row.problem = PROBLEMS.extraCells;
    else if (cells.length !== (this.#width ?? cells.length)) row.problem = PROBLEMS.quotes;
  }
}

export async function* readCsv(pieces: AsyncIterable<string>, delimiter: string, width: number) {
  const scanner = new CsvScanner(delimiter, width);
  for await (const piece of pieces) yield scanner.scan(piece);
  yield scanner.scan();
}
