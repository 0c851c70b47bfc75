import { html } from "hono/html";
import { Catalogue, type WordDetail } from "../../../core/lexicon/catalogue.ts";
import { counted, formatSigned } from "../../../core/wording.ts";
import type { LoadedModel } from "../../models/load.ts";
import { type Column, figure, grid, type Markup, section, shorten, table } from "../markup.ts";
import { wordScores } from "../plots/words.ts";

const WORDS_A_SIDE = 15;
const DIFFERING_WORDS = 10;
const DOMAINS_A_SIDE = 3;

const domainsWhere = (sign: number) => (word: WordDetail) =>
  word.domains
    .filter(({ score }) => score * sign > 0)
    .sort((one, other) => sign * (other.score - one.score))
    .slice(0, DOMAINS_A_SIDE)
    .map(({ domain, score }) => `${shorten(domain, 30)} ${formatSigned(score)}`)
    .join(", ");

const COLUMNS: Column<WordDetail>[] = [
  { heading: "Word", cell: ({ word }) => shorten(word, 40) },
  { heading: "Positive in", cell: domainsWhere(1) },
  { heading: "Negative in", cell: domainsWhere(-1) },
];

export function lexiconSection({ model, reference }: LoadedModel): Markup {
  const catalogue = new Catalogue(model.lexicon);
  const words = catalogue.list().map((entry) => catalogue.summary(entry));
  const differing = catalogue
    .differing()
    .slice(0, DIFFERING_WORDS)
    .map((entry) => catalogue.detail(entry));
  const strongest = (caption: string, sign: number) => {
    const learned = words
      .filter(({ score, seed }) => !seed && score * sign > 0)
      .slice(0, 3 * WORDS_A_SIDE)
      // A word may have an entry for each part of speech.
      .filter(({ word }, at, all) => all.findIndex((other) => other.word === word) === at)
      .slice(0, WORDS_A_SIDE);
    return (
      learned.length > 0 &&
      figure(
        caption,
        wordScores(
          learned.sort((one, other) => sign * (other.score - one.score)),
          sign,
        ),
      )
    );
  };
  return section(
    "The model's lexicon",
    `${reference} has scores for ${counted(words.length, "word or expression", "words and expressions")}. These are the strongest and best attested of those that it learned.`,
    grid(strongest("Positive", 1), strongest("Negative", -1)),
    differing.length > 0 && html`<h3>Words whose meaning turns with the domain</h3>${table(COLUMNS, differing)}`,
  );
}
