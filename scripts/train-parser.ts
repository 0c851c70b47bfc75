// npm run train:parser -- DATA_DIR
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pack } from "../layers/core/binary/pack.ts";
import { PARSER_FORMAT, Parser, type ParserWeights } from "../layers/core/language/parser.ts";
import { readDataSet } from "./data.ts";
import { measureAccuracy } from "./parser/accuracy.ts";
import { DictionaryBuilder } from "./parser/build-dictionary.ts";
import { makeExamples } from "./parser/examples.ts";
import { jackknife, trainTagger } from "./parser/train-tagger.ts";
import { trainTransitions } from "./parser/train-transitions.ts";
import { readTreebank } from "./parser/treebank.ts";

const data = (name: string) => join(process.argv[2], name);
const sentences = ["ewt-train", "gum-open-train"].flatMap((name) => readTreebank(data(`treebanks/${name}.conllu.gz`)));
const counts = new Map<string, number>();
for (const { text } of readDataSet<{ text: string }>(data("amazon/train/part-0.jsonl.gz"))) {
  for (const word of text.toLowerCase().match(/[a-z]+/g) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
}
const builder = new DictionaryBuilder();
builder.addCounts(counts);
builder.addWordNet();
builder.addTreebank(sentences);
const dictionary = builder.build();
const examples = makeExamples(dictionary, sentences);
const tagger = trainTagger(examples, 4);
jackknife(examples, 1);
const weights = pack(PARSER_FORMAT, { dictionary, tagger, ...trainTransitions(examples, 4) } satisfies ParserWeights);
writeFileSync("layers/weights/parser.bin", weights);
console.log(measureAccuracy(new Parser(weights), readTreebank(data("treebanks/ewt-dev.conllu.gz"))));
