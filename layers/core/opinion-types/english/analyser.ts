import type { HashTable } from "../../binary/hash-table.ts";
import type { Grammar } from "../../grammar/grammar.ts";
import type { Parse } from "../../language/parse.ts";
import type { Analyser } from "../article.ts";
import type { FeatureList } from "../features.ts";
import { Clauses } from "./clauses.ts";
import { addPredicate } from "./predicates.ts";
import { addOpinions, addSubjectivity } from "./subjectivity.ts";
import { addWords } from "./words.ts";

export function englishAnalyser(
  parseText: (text: string) => Parse,
  grammar: Grammar,
  subjectivity: HashTable,
): Analyser {
  const clauses = new Clauses();

  /** `bounds` are each sentence's first token, then the number of tokens. */
  function addSentences(parse: Parse, bounds: ArrayLike<number>, features: FeatureList): void {
    const reading = grammar.read(parse);
    clauses.read(parse);
    let nextOpinion = 0;
    for (let sentence = 1; sentence < bounds.length; sentence++) {
      const first = bounds[sentence - 1];
      const end = bounds[sentence];
      for (let token = first; token < end; token++) {
        if (clauses.isMain[token]) addPredicate(parse, clauses, token, features);
      }
      addWords(parse, clauses, first, end, features);
      addSubjectivity(parse, clauses, subjectivity, first, end, features);
      nextOpinion = addOpinions(parse, clauses, reading, nextOpinion, end, features);
      features.endSentence();
    }
  }

  return (paragraph, features) => {
    clauses.isInQuotation = false;
    if (typeof paragraph !== "string") {
      for (const sentence of paragraph) {
        const parse = parseText(sentence);
        addSentences(parse, Int32Array.of(0, parse.tokenCount), features);
      }
      return paragraph;
    }
    const parse = parseText(paragraph);
    const { sentenceStarts, sentenceCount, starts, ends } = parse;
    addSentences(parse, sentenceStarts.subarray(0, sentenceCount + 1), features);
    const sentences: string[] = [];
    for (let sentence = 0; sentence < sentenceCount; sentence++) {
      sentences.push(paragraph.slice(starts[sentenceStarts[sentence]], ends[sentenceStarts[sentence + 1] - 1]));
    }
    return sentences;
  };
}
