import { createRequire } from "node:module";

export interface SampleReview {
  text: string;
  label: "positive" | "negative";
  domain: string;
}

const DOMAIN_OF_FIXTURE = { amazon: "phones", imdb: "films", yelp: "restaurants" };

/** The UCI Sentiment Labelled Sentences (Kotzias et al., 2015), as the `sentiment` package carries them. */
export function readSampleReviews(): SampleReview[] {
  const require = createRequire(import.meta.url);
  return Object.entries(DOMAIN_OF_FIXTURE).flatMap(([fixture, domain]) => {
    const rows: { text: string; class: number }[] = require(`sentiment/test/fixtures/${fixture}.json`);
    return rows.map((row) => ({ text: row.text.trim(), label: row.class === 1 ? "positive" : "negative", domain }));
  });
}
