import { counted, formatPercent } from "../wording.ts";
import type { Predictors } from "./expectation.ts";
import type { PaperIndicators } from "./indicators.ts";

export type Verdict = "good" | "fair" | "poor";

export interface Indicators extends PaperIndicators, Predictors {
  /** Shares of the sampled documents. */
  neutralShare: number;
  unsupportedShare: number;
  trainingOverlap: number;
}

/** A reason, and the best verdict that it allows. */
export interface Finding {
  verdict: Verdict;
  reason: string;
}

interface Facts {
  indicators: Indicators;
  expected: number;
  range: [number, number];
  /** Those that could be scored. */
  documents: number;
  isArgument: boolean;
}

const GOOD_ACCURACY = 0.85;
const FAIR_ACCURACY = 0.75;
const FEWEST_DOCUMENTS = 30;
const LOW_COVERAGE = 0.75;
const LENGTH_FACTOR = 5;

const TRAIN = 'Label a few hundred of these texts and "train" on them.';
const STANCE = "Sentiment is not stance: an angry text may be in favour, and a polite one against.";
const percent = (share: number) => formatPercent(share, 0);

export function findings({ indicators, expected, range, documents, isArgument }: Facts): Finding[] {
  const { genre, meanLength, coverage, neutralShare, unsupportedShare, trainingOverlap, training } = indicators;
  const found: Finding[] = [];
  const add = (verdict: Verdict, reason: string) => found.push({ verdict, reason });

  if (unsupportedShare > 0.1) {
    add(
      unsupportedShare > 0.5 ? "poor" : "fair",
      `${percent(unsupportedShare)} of the texts are empty or not English, and get no score. Check the text column, or translate them first.`,
    );
  }
  if (documents < FEWEST_DOCUMENTS) {
    add(
      "fair",
      `This is too little text to judge: ${counted(documents, "document")}, where ${FEWEST_DOCUMENTS} are needed and a few hundred are better. Assess more of it.`,
    );
    return found;
  }
  if (isArgument) {
    add(
      "poor",
      `This reads as argument over public questions. ${STANCE} Do not take the scores as support or opposition; that needs texts labelled by stance.`,
    );
  } else if (genre === "comment") {
    add(
      "fair",
      `This reads as conversation, where people answer each other. ${STANCE} Take the scores as tone, not as agreement.`,
    );
  }

  const expectation = `The score's sign should be right on about ${percent(expected)} of the positive and negative texts (${range.map(percent).join(" to ")}).`;
  if (expected >= GOOD_ACCURACY) add("good", `${expectation} To be sure, label a hundred and run "evaluate".`);
  else add(expected >= FAIR_ACCURACY ? "fair" : "poor", `${expectation} ${TRAIN}`);

  if (trainingOverlap > 0.2) {
    add(
      "good",
      `The model was trained on about ${percent(trainingOverlap)} of these texts, so expect a little less on new ones.`,
    );
  }
  if (neutralShare > 0.6)
    add(
      "fair",
      `${percent(neutralShare)} of the texts seem to hold no opinion, so means and shares rest on the few others. Check that these are the texts that you meant.`,
    );
  if (coverage < LOW_COVERAGE)
    add(
      "good",
      `The model's training text had only ${percent(coverage)} of these content words. Training on this text, even without labels, teaches it more.`,
    );
  if (genre !== training.genre)
    add("good", `The model learned mostly from ${GENRE_NAMES[training.genre]}, and these are ${GENRE_NAMES[genre]}.`);
  if (Math.max(meanLength / training.meanLength, training.meanLength / meanLength) > LENGTH_FACTOR) {
    add(
      "good",
      `These texts have ${Math.round(meanLength)} words on average, and those that the model learned from ${Math.round(training.meanLength)}.`,
    );
  }
  return found;
}

const GENRE_NAMES = { review: "reviews", comment: "comments", other: "texts of another kind, such as news" };
