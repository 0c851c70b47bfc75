import { MAX_ROW_CHARACTERS } from "../limits.ts";

/** The text of one value. Past the row limit it is cut short. */
export interface JsonItem {
  json: string;
  line: number;
  /** Which list of the file it is in, from 1. */
  list: number;
}

const [LINE_FEED, SPACE, QUOTE, COMMA, OPEN_LIST, BACKSLASH, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Array.from(
  '\n ",[\\]{}',
  (character) => character.charCodeAt(0),
);

/**
 * Cuts streamed JSON into the items of its outermost lists, or into its top-level objects. It only follows brackets and
 * quotes, and leaves the rest to JSON.parse, which is many times faster than any streaming parser.
 */
export class JsonScanner {
  readonly #inLists: boolean;
  #line = 1;
  #list = 0;
  #isListOpen = false;
  /** Within the open item. */
  #depth = 0;
  #isInString = false;
  #isEscaped = false;
  #item: JsonItem | undefined;

  constructor(items: "in lists" | "at the top") {
    this.#inLists = items === "in lists";
  }

  /** The item, or the place in a list, at which the text so far stops short. */
  get unfinished(): JsonItem | undefined {
    return this.#item ?? (this.#isListOpen ? { json: "", line: this.#line, list: this.#list } : undefined);
  }

  scan(piece: string): JsonItem[] {
    const items: JsonItem[] = [];
    let itemStart = 0;
    const endItem = (end: number) => {
      if (this.#item) items.push({ ...this.#item, json: this.#item.json + piece.slice(itemStart, end) });
      this.#item = undefined;
    };

    for (let at = 0; at < piece.length; at++) {
      if (this.#isInString) {
        at = this.#skipString(piece, at);
        continue;
      }
      const code = piece.charCodeAt(at);
      if (code <= SPACE) {
        if (code === LINE_FEED) this.#line++;
        continue;
      }
      if (code === QUOTE) this.#isInString = true;
      if (this.#inLists && !this.#isListOpen) {
        this.#isListOpen = code === OPEN_LIST;
        if (this.#isListOpen) this.#list++;
      } else if (this.#depth === 0 && (code === COMMA || code === CLOSE_LIST)) {
        endItem(at);
        if (code === CLOSE_LIST) this.#isListOpen = false;
      } else {
        if (!this.#item) {
          this.#item = { json: "", line: this.#line, list: this.#list };
          itemStart = at;
        }
        if (code === OPEN_OBJECT || code === OPEN_LIST) this.#depth++;
        else if ((code === CLOSE_OBJECT || code === CLOSE_LIST) && this.#depth > 0 && --this.#depth === 0)
          endItem(at + 1);
      }
    }
    if (this.#item && this.#item.json.length <= MAX_ROW_CHARACTERS) this.#item.json += piece.slice(itemStart);
    return items;
  }

  /** The index of the string's closing quote, or of the piece's last character. */
  #skipString(piece: string, from: number): number {
    const start = this.#isEscaped ? from + 1 : from;
    const isEscaped = (index: number) => {
      let before = index;
      while (before > start && piece.charCodeAt(before - 1) === BACKSLASH) before--;
      return (index - before) % 2 === 1;
    };
    let quote = piece.indexOf('"', start);
    while (quote >= 0 && isEscaped(quote)) quote = piece.indexOf('"', quote + 1);
    this.#isInString = quote < 0;
    this.#isEscaped = quote < 0 && isEscaped(piece.length);
    return quote < 0 ? piece.length - 1 : quote;
  }
}
