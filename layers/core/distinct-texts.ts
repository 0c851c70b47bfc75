import { PLACES } from "./text-hash.ts";

/** The estimate's standard error is about 1 / √SAMPLE_SIZE, and it is exact for fewer texts. */
const SAMPLE_SIZE = 4096;

export type TextSample = [place: number, length: number][];

/** Estimates how many distinct texts a corpus has, and how long they are, from those with the lowest places. */
export class DistinctTexts {
  private lengths = new Map<number, number>();
  private highestWanted = PLACES;

  add(place: number, length: number): void {
    if (place > this.highestWanted) return;
    this.lengths.set(place, Math.min(length, this.lengths.get(place) ?? length));
    if (this.lengths.size < SAMPLE_SIZE * 2) return;
    const sample = this.sample();
    this.lengths = new Map(sample);
    this.highestWanted = sample[SAMPLE_SIZE - 1][0];
  }

  sample(): TextSample {
    return [...this.lengths].sort((first, second) => first[0] - second[0]).slice(0, SAMPLE_SIZE);
  }

  estimate(): { count: number; meanLength: number } {
    const sample = this.sample();
    const count =
      sample.length < SAMPLE_SIZE ? sample.length : ((SAMPLE_SIZE - 1) * PLACES) / sample[SAMPLE_SIZE - 1][0];
    return {
      count: Math.round(count),
      meanLength: sample.reduce((total, [, length]) => total + length, 0) / sample.length,
    };
  }
}
