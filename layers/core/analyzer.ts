import type { Grammar } from "./grammar/grammar.ts";
import type { Reading } from "./grammar/reading.ts";
import type { Parse } from "./language/parse.ts";
import type { Parser } from "./language/parser.ts";
import { unsupportedReason } from "./language/support.ts";
import type { ScorableDocument } from "./result.ts";
import { analysedTitle } from "./title.ts";

/** A document, parsed once for every later use. It is valid until the next document is analysed on this thread. */
export interface Analysis {
  /** Of the title, where that says something, and then the text. */
  parse: Parse;
  reading: Reading;
  /** Where the document's own text starts in `parse.text`. */
  textStart: number;
  /** Why the document cannot be scored, if it cannot. */
  unsupported?: string;
}

export class Analyzer {
  constructor(
    private readonly parser: Parser,
    private readonly grammar: Grammar,
  ) {}

  analyse({ text, title }: Pick<ScorableDocument, "text" | "title">): Analysis {
    const heading = analysedTitle(title);
    const parse = this.parser.parse(heading ? `${heading}\n\n${text}` : text);
    const reading = this.grammar.read(parse);
    return { parse, reading, textStart: parse.text.length - text.length, unsupported: unsupportedReason(parse) };
  }
}
