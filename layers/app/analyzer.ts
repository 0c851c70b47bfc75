import { Analyzer } from "../core/analyzer.ts";
import { englishGrammar } from "./grammar.ts";
import { englishParser } from "./language.ts";

export function englishAnalyzer(): Analyzer {
  return new Analyzer(englishParser(), englishGrammar());
}
