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

/** A few seeds of the user's are too narrow a base on their own, so ours join them, unless the two disagree. */
export function withDefaultSeeds(seeds: Seed[]): Seed[] {
  const given = new Map(seeds.map(({ word, polarity }) => [word, polarity]));
  const disagrees = DEFAULT_SEEDS.some(({ word, polarity }) => (given.get(word) ?? 0) * polarity < 0);
  return disagrees ? seeds : [...seeds, ...DEFAULT_SEEDS.filter(({ word }) => !given.has(word))];
}
