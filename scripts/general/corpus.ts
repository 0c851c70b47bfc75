import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { englishAnalyzer } from "../../layers/app/analyzer.ts";
import { readDataSet } from "../data.ts";

export interface Row {
  text: string;
  label?: string;
  domain?: string;
}

interface Source {
  path: string;
  /** In place of the rows' own domains. */
  domain?: string;
  /** Its neutral rows are middling reviews, which hold opinions and are no plain facts. */
  neutralIsMiddling?: boolean;
}

/** Only sets that may be trained on. The model's card credits them. */
const SOURCES: Source[] = [
  { path: "amazon/train" },
  { path: "imdb/train.jsonl.gz" },
  { path: "aspects/products.jsonl.gz", domain: "gadgets" },
  { path: "general/pros-cons.jsonl.gz", domain: "gadgets" },
  { path: "general/cebab.jsonl.gz", neutralIsMiddling: true },
  { path: "general/dynasent.jsonl.gz", domain: "restaurants" },
  { path: "general/goemotions.jsonl.gz", domain: "forums" },
  { path: "general/plot-summaries.jsonl.gz" },
  { path: "general/sentence-polarity.jsonl.gz" },
  { path: "general/tweets.jsonl.gz", domain: "tweets" },
  { path: "general/womens-clothing.jsonl.gz", domain: "clothing", neutralIsMiddling: true },
];

const EXAMPLES = fileURLToPath(new URL("examples", import.meta.url));

/** The model-written sentences, which cover what the public sets lack. */
function readExamples(): Row[] {
  return ["positive", "negative", "neutral"].flatMap((label) =>
    readdirSync(join(EXAMPLES, label))
      .flatMap((file) => readFileSync(join(EXAMPLES, label, file), "utf8").split("\n"))
      .filter(Boolean)
      .map((text) => ({ text, label, domain: "everyday" })),
  );
}

const FACTUAL_GENRES = /^GUM_(?:academic|bio|news|textbook|voyage)_/;

/** Sentences of factual prose in which the grammar finds no opinion. The labelled sets have few plain facts. */
function readFacts(dataFolder: string): Row[] {
  const treebank = gunzipSync(readFileSync(join(dataFolder, "treebanks/gum-open-train.conllu.gz"))).toString();
  const analyzer = englishAnalyzer();
  return treebank.split("\n\n").flatMap((sentence) => {
    const [id, text] = ["sent_id", "text"].map((key) => new RegExp(`^# ${key} = (.*)`, "m").exec(sentence)?.[1] ?? "");
    const isFact = FACTUAL_GENRES.test(id) && analyzer.analyse({ text }).reading.opinionCount === 0;
    return isFact ? [{ text, label: "neutral", domain: "everyday" }] : [];
  });
}

export function readGeneralCorpus(dataFolder: string): Row[] {
  const published = SOURCES.flatMap((source) =>
    readDataSet<Row>(join(dataFolder, source.path)).map(({ text, label, domain }) => ({
      text,
      label: source.neutralIsMiddling && label === "neutral" ? undefined : label,
      domain: source.domain ?? domain,
    })),
  );
  return [...published, ...readExamples(), ...readFacts(dataFolder)];
}
