import { Parser } from "../../layers/core/language/parser.ts";
import { unsupportedReason } from "../../layers/core/language/support.ts";
import { readWeights } from "../../layers/weights/index.ts";
import { readDataSet } from "../../scripts/data.ts";
import { measureAccuracy } from "../../scripts/parser/accuracy.ts";
import { type GoldWord, lowerCased, readTreebank, unpunctuated } from "../../scripts/parser/treebank.ts";
import { cpuSecondsOf } from "../support/measure.ts";
import { countWords, spacyWordsPerSecond } from "../support/peers.ts";
import type { Context, Suite, Table } from "../support/suite.ts";

const SPEED_SETS = ["amazon/dev.jsonl.gz", "imdb/dev.jsonl.gz", "general-dev/airline-tweets.jsonl.gz", "amazon/train"];

const whole = (value: number) => Math.round(value).toLocaleString("en-US");

function accuracy(context: Context): Table {
  const parser = new Parser(readWeights("parser"));
  const sentences = readTreebank(context.data("treebanks/ewt-dev.conllu.gz"));
  const shouted = (sentence: GoldWord[]) => sentence.map((word) => ({ ...word, form: word.form.toUpperCase() }));
  const versions: [string, GoldWord[][]][] = [
    ["As written", sentences],
    ["Lower-cased", sentences.map(lowerCased)],
    ["In capitals", sentences.map(shouted)],
    ["Without punctuation", sentences.map(unpunctuated)],
  ];
  return {
    title: "Parser accuracy",
    method:
      "Percentages on `ewt-dev`, with gold tokens and sentences, and relations without subtypes. Punctuation counts where there is any. The training settings were chosen by these figures.",
    rows: [
      ["Text", "UPOS", "UAS", "LAS", "Lemmas"],
      ...versions.map(([name, version]) => {
        const { upos, uas, las, lemmas } = measureAccuracy(parser, version);
        return [name, ...[upos, uas, las, lemmas].map((percent) => percent.toFixed(1))];
      }),
    ],
  };
}

async function speed(context: Context): Promise<Table> {
  const spacy = await spacyWordsPerSecond(context);
  const rows = SPEED_SETS.map((name) => {
    const texts = readDataSet<{ text: string }>(context.data(name)).map(({ text }) => text);
    const words = countWords(texts);
    let refused = 0;
    const seconds = cpuSecondsOf(() => {
      const parser = new Parser(readWeights("parser"));
      for (const text of texts) if (unsupportedReason(parser.parse(text)) === "not English") refused++;
    });
    const share = `${((100 * refused) / texts.length).toFixed(2)}%`;
    return [
      `\`${name.replace(".jsonl.gz", "")}\``,
      whole(words),
      whole(words / seconds),
      `${whole(words / seconds / spacy)}×`,
      share,
    ];
  });
  return {
    title: "Parser speed",
    method: `Raw text to lemmas, tags and labelled trees, on one thread. Each set gets a new parser, whose loading and empty caches count. spaCy's \`en_core_web_sm\` without NER, warmed up, did ${whole(spacy)} words a CPU second on \`amazon/dev\`. The sets are English, but for a few stray rows.`,
    rows: [["Text", "Words", "Words a CPU second", "Against spaCy", "Called not English"], ...rows],
  };
}

export const run: Suite = async (context) => [accuracy(context), await speed(context)];
