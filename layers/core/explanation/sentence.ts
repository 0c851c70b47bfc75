import type { Reading } from "../grammar/reading.ts";
import type { Parse } from "../language/parse.ts";
import type { Phrases } from "./phrases.ts";
import type { Tree } from "./tree.ts";

/** All that is known of one sentence when its aspects are looked for. */
export interface Sentence {
  parse: Parse;
  reading: Reading;
  tree: Tree;
  phrases: Phrases;
  /** Its first token, and the one after its last. */
  start: number;
  end: number;
  /** Its own score, and each token's term of it. */
  score: number;
  isNeutral: boolean;
  weights: Float64Array;
}
