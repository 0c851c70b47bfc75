import { splitWords } from "../grammar/notation.ts";
import { hashText } from "../hash.ts";
import { ABOUT_PREPOSITIONS, EMPTY_NOUNS, EMPTY_WORDS, TRAILING_STRESS } from "./english.ts";

const hashesOf = (list: string) => splitWords(list).map(hashText);

export const emptyWords = new Set(hashesOf(EMPTY_WORDS));
export const emptyNouns = new Set(hashesOf(EMPTY_NOUNS));
export const aboutPrepositions = new Set(hashesOf(ABOUT_PREPOSITIONS));
export const trailingStress = TRAILING_STRESS.split(",").map(hashesOf);
