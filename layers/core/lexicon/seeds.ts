/** A word or expression whose polarity is given. */
export interface Seed {
  /** In lower case, with single spaces. */
  word: string;
  /** From -1 to 1. */
  polarity: number;
}

const POSITIVE = "good great excellent wonderful amazing perfect beautiful fantastic nice love";
const NEGATIVE = "bad poor terrible awful horrible worst boring stupid useless disappointing";

export const DEFAULT_SEEDS: Seed[] = [
  ...POSITIVE.split(" ").map((word) => ({ word, polarity: 1 })),
  ...NEGATIVE.split(" ").map((word) => ({ word, polarity: -1 })),
];
