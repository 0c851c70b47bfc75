import { appendFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { seededRandom } from "../../layers/core/random.ts";
import { toJsonLines } from "../../scripts/data.ts";

export interface Review {
  text: string;
  label: string;
  domain: string;
}

/** Long words are replaced at this rate, so that nearly every sentence is new. */
const SWAP_RATE = 0.3;
const INVENTION_RATE = 0.03;

/** Writes the reviews and `times - 1` variations of them, in which some long words are swapped for others or made up. */
export function writeLargeCorpus(reviews: Review[], times: number, folder: string): string {
  const random = seededRandom(times);
  const longWords = reviews.slice(0, 20_000).flatMap(({ text }) => text.match(/\b[a-z]{6,}\b/g) ?? []);
  const vary = (word: string) => {
    const draw = random();
    if (draw < INVENTION_RATE)
      return (
        word +
        Math.floor(random() * 1e6)
          .toString(36)
          .replace(/\d/g, "e")
      );
    return draw < SWAP_RATE ? longWords[Math.floor(random() * longWords.length)] : word;
  };
  mkdirSync(folder, { recursive: true });
  for (let copy = 0; copy < times; copy++) {
    const rows = reviews.map(({ text, label, domain }) => ({
      text: copy === 0 ? text : `${text.replace(/\b[a-z]{6,}\b/g, vary)} Order ${Math.floor(random() * 1e9)}.`,
      label,
      domain,
    }));
    appendFileSync(join(folder, `part-${copy}.jsonl`), toJsonLines(rows));
  }
  return folder;
}
