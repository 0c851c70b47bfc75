import { InputError } from "../../core/errors.ts";
import { LANGUAGE_NAMES, type Language } from "../../core/opinion-types/article.ts";
import { type LabelledArticle, labelsByFrequency } from "../../core/opinion-types/learn.ts";
import { counted } from "../../core/wording.ts";
import type { Files } from "../../storage/ports.ts";
import type { Columns, Place } from "../corpus/document.ts";
import type { ReadOptions } from "../corpus/options.ts";
import { SkipReport } from "../corpus/skip-report.ts";
import { describe } from "./describe.ts";
import { type GivenSentence, readArticles } from "./rows.ts";

export interface LabelledCorpus {
  language: Language;
  articles: LabelledArticle[];
  skipped: number;
}

interface GatheredArticle extends Place {
  paragraphs: GivenSentence[][];
}

// docs/limits.md states both.
const MAX_LABELS = 50;
const MAX_SENTENCES = 500_000;

const labelColumns = ({ columns }: ReadOptions) => (columns?.label ? [columns.label] : ["label", "type"]);
const ARTICLE_COLUMNS = ["article", "article_id", "document", "document_id"];
const PARAGRAPH_COLUMNS = ["paragraph", "paragraph_id"];

/** Reads articles whose sentences are labelled, all in one language. */
export async function readLabelled(
  files: Files,
  locations: string[],
  options: ReadOptions,
  onNotice: (message: string) => void,
): Promise<LabelledCorpus> {
  const skips = new SkipReport();
  const articles: LabelledArticle[] = [];
  const languages = new Map<Language, Place>();
  const firstSpellingOf = labelSpeller();
  const seen = new Set<string>();

  for (const { file, line, paragraphs } of await gather(files, locations, options, skips, onNotice)) {
    const skip = (problem: string) => skips.add({ file, line, problem });
    const texts = paragraphs.map((sentences) => sentences.map(({ text }) => text));
    const labels = paragraphs.flat().map((sentence) => firstOf(sentence, labelColumns(options)));
    const whole = texts.join();
    const described = await describe(texts);
    if (labels.includes("")) skip("a sentence has no label");
    else if (described.reason !== undefined) skip(described.reason);
    // A copy in another fold would flatter the model.
    else if (seen.has(whole)) skip("a repeat of an earlier article");
    else {
      seen.add(whole);
      languages.set(described.language, { file, line });
      articles.push({ ...described.description, labels: labels.map(firstSpellingOf) });
    }
  }
  for (const line of skips.lines()) onNotice(line);
  checkLabels(labelsByFrequency(articles));
  if (languages.size > 1) {
    const places = [...languages].map(([code, { file, line }]) => `${LANGUAGE_NAMES[code]} (${file} line ${line})`);
    throw new InputError(`The articles are in ${places.join(" and ")}; train one model for each language.`);
  }
  return { language: [...languages.keys()][0], articles, skipped: skips.count };
}

/** A row is a whole article, with `paragraphs`, or one sentence, which joins those that name the same article. */
async function gather(
  files: Files,
  locations: string[],
  options: ReadOptions,
  skips: SkipReport,
  onNotice: (message: string) => void,
): Promise<Iterable<GatheredArticle>> {
  const articles = new Map<unknown, GatheredArticle>();
  const extraColumns = [...labelColumns(options), ...ARTICLE_COLUMNS, ...PARAGRAPH_COLUMNS];
  let sentenceCount = 0;
  for await (const rows of readArticles(files, locations, { ...options, extraColumns }, onNotice)) {
    for (const row of rows) {
      const { file, line, problem, given, extra = {} } = row;
      sentenceCount += given?.flat().length ?? 1;
      if (problem) skips.add({ file, line, problem });
      else if (given) articles.set(row, { file, line, paragraphs: given });
      else if (!firstOf(extra, labelColumns(options))) skips.add({ file, line, problem: "no label" });
      else {
        const name = firstOf(extra, ARTICLE_COLUMNS);
        const key = name ? `${file}\n${name}` : row;
        const article = articles.get(key) ?? { file, line, paragraphs: [] };
        articles.set(key, article);
        addSentence(article, { ...extra, text: row.paragraphs.join(" ") });
      }
    }
    if (sentenceCount > MAX_SENTENCES) {
      throw new InputError(`There are over ${counted(MAX_SENTENCES, "sentence")}; train on a sample of the articles.`);
    }
  }
  return articles.values();
}

/** "Claim", "claim" and "claim." are one label. */
function labelSpeller(): (label: string) => string {
  const spellings = new Map<string, string>();
  return (label) => {
    const key = label.toLowerCase().replace(/\.$/, "");
    const spelling = spellings.get(key) ?? label;
    spellings.set(key, spelling);
    return spelling;
  };
}

function addSentence({ paragraphs }: GatheredArticle, sentence: GivenSentence): void {
  const last = paragraphs.at(-1);
  if (last && firstOf(last[0], PARAGRAPH_COLUMNS) === firstOf(sentence, PARAGRAPH_COLUMNS)) last.push(sentence);
  else paragraphs.push([sentence]);
}

function firstOf(columns: Columns, names: string[]): string {
  const value = names.map((name) => columns[name]).find((cell) => cell != null && typeof cell !== "object");
  return String(value ?? "")
    .normalize("NFKC")
    .trim();
}

function checkLabels(labels: string[]): void {
  if (labels.length === 0) {
    throw new InputError(
      'No labelled sentence was found; give rows with "paragraphs": [[{"text": …, "label": …}]], or a table with the columns article, text and label.',
    );
  }
  if (labels.length === 1)
    throw new InputError(`Every sentence is labelled "${labels[0]}"; at least two labels are needed.`);
  if (labels.length > MAX_LABELS) {
    throw new InputError(
      `There are ${counted(labels.length, "label")}, and the limit is ${MAX_LABELS}; merge the rare ones.`,
    );
  }
}
