import { hashPair } from "./hash.ts";

/** Repeatable numbers in [0, 1). */
export function seededRandom(seed: number): () => number {
  let drawn = 0;
  return () => (hashPair(seed, drawn++) >>> 0) / 2 ** 32;
}

/** The numbers from 0 to `count - 1`, shuffled. */
export function shuffledIndexes(count: number, random: () => number): Int32Array {
  const indexes = new Int32Array(count);
  for (let index = 0; index < count; index++) {
    const swapped = Math.floor(random() * (index + 1));
    indexes[index] = indexes[swapped];
    indexes[swapped] = index;
  }
  return indexes;
}
