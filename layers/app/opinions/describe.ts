import { unpack } from "../../core/binary/pack.ts";
import type { Parse } from "../../core/language/parse.ts";
import { unsupportedReason } from "../../core/language/support.ts";
import {
  type Analyser,
  type Description,
  describeArticle,
  type Language,
  type Paragraph,
} from "../../core/opinion-types/article.ts";
import { englishAnalyser } from "../../core/opinion-types/english/analyser.ts";
import { SUBJECTIVITY_FORMAT } from "../../core/opinion-types/english/subjectivity.ts";
import { readWeights } from "../../weights/index.ts";
import { englishGrammar } from "../grammar.ts";
import { englishParser } from "../language.ts";

export type Described = { language: Language; description: Description; reason?: undefined } | { reason: string };

const KANA = /[\u3041-\u30ff\uff66-\uff9f]/;
const JAPANESE = /[\u3041-\u30ff\u4e00-\u9fff\uff66-\uff9f]+/g;
/** A Japanese character says about as much as this many letters. */
const LETTERS_A_CHARACTER = 3;

let english: Analyser | undefined;
let japanese: Promise<Analyser> | undefined;

/** Tokens of paragraphs that look English, less those of paragraphs that do not. */
let englishLead = 0;

function parseAndCount(text: string): Parse {
  const parse = englishParser().parse(text);
  const reason = unsupportedReason(parse);
  if (reason !== "empty") englishLead += reason ? -parse.tokenCount : parse.tokenCount;
  return parse;
}

/** Tells an article's language and finds its sentences' features, or says why it cannot. */
export async function describe(paragraphs: Paragraph[]): Promise<Described> {
  const texts = paragraphs.flat();
  if (!texts.some((text) => /\S/.test(text))) return { reason: "empty" };
  if (isJapanese(texts)) {
    japanese ??= import("./japanese.ts").then(({ loadJapaneseAnalyser }) => loadJapaneseAnalyser());
    return { language: "ja", description: describeArticle(paragraphs, await japanese) };
  }
  english ??= englishAnalyser(
    parseAndCount,
    englishGrammar(),
    unpack(SUBJECTIVITY_FORMAT, readWeights("subjectivity")),
  );
  englishLead = 0;
  const description = describeArticle(paragraphs, english);
  return englishLead < 0 ? { reason: "neither English nor Japanese" } : { language: "en", description };
}

/** Chinese shares its characters, but has no kana. */
function isJapanese(texts: string[]): boolean {
  if (!texts.some((text) => KANA.test(text))) return false;
  const whole = texts.join("");
  const lengthOf = (pattern: RegExp) => whole.length - whole.replace(pattern, "").length;
  return lengthOf(JAPANESE) * LETTERS_A_CHARACTER > lengthOf(/[a-z]+/gi);
}
