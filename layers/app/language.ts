import { Parser } from "../core/language/parser.ts";
import { readWeights } from "../weights/index.ts";

let parser: Parser | undefined;

/** This thread's parser, with the shipped weights. */
export function englishParser(): Parser {
  parser ??= new Parser(readWeights("parser"));
  return parser;
}
