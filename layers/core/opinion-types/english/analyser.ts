import type { Parse } from "../../language/parse.ts";
import type { Analyser } from "../article.ts";
import type { FeatureList } from "../features.ts";
import { Clauses } from "./clauses.ts";
import { addPredicate } from "./predicates.ts";
import { addWords } from "./words.ts";

export function englishAnalyser(parser: { parse(text: string): Parse }): Analyser {
  const clauses = new Clauses();

  function read(text: string): Parse {
    const parse = parser.parse(text);
    clauses.read(parse);
    return parse;
  }

  function addSentence(parse: Parse, first: number, end: number, features: FeatureList): void {
    for (let token = first; token < end; token++)
      if (clauses.isMain[token]) addPredicate(parse, clauses, token, features);
    addWords(parse, clauses, first, end, features);
    features.endSentence();
  }

  return (paragraph, features) => {
    clauses.isInQuotation = false;
    if (typeof paragraph !== "string") {
      for (const sentence of paragraph) {
        const parse = read(sentence);
        addSentence(parse, 0, parse.tokenCount, features);
      }
      return paragraph;
    }
    const parse = read(paragraph);
    const { sentenceStarts, starts, ends } = parse;
    return Array.from({ length: parse.sentenceCount }, (_, sentence) => {
      const end = sentenceStarts[sentence + 1];
      addSentence(parse, sentenceStarts[sentence], end, features);
      return paragraph.slice(starts[sentenceStarts[sentence]], ends[end - 1]);
    });
  };
}
