import type { WordTables } from "../compile.ts";
import { ADJECTIVES } from "./adjectives.ts";
import { BLAME } from "./blame.ts";
import { COMPLAINTS } from "./complaints.ts";
import { EMOJI } from "./emoji.ts";
import { CLASSES, COMMON_WORDS, TRAITS } from "./function-words.ts";
import { INERT } from "./inert.ts";
import { NOUNS, TOPICS } from "./nouns.ts";
import { OPERATORS } from "./operators.ts";
import { PRAISE } from "./praise.ts";
import { VERBS } from "./verbs.ts";

export const ENGLISH: WordTables = {
  tables: [PRAISE, BLAME, COMPLAINTS, INERT, ...OPERATORS, ADJECTIVES, VERBS, NOUNS, TOPICS, EMOJI],
  traits: TRAITS,
  classes: CLASSES,
  commonWords: COMMON_WORDS,
};
