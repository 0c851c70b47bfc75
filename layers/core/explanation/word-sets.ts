import { splitWords } from "../grammar/notation.ts";
import { hashText } from "../hash.ts";
import * as english from "./english.ts";

const hashesOf = (list: string) => splitWords(list).map(hashText);
const setOf = (list: string) => new Set(hashesOf(list));

export const trailingStress = english.TRAILING_STRESS.split(",").map(hashesOf);
export const emptyWords = setOf(english.EMPTY_WORDS);
export const passingAdjectives = setOf(english.PASSING_ADJECTIVES);
export const emptyNouns = setOf(english.EMPTY_NOUNS);
export const wholes = setOf(english.WHOLES);
export const qualities = setOf(english.QUALITIES);
export const aboutPrepositions = setOf(english.ABOUT_PREPOSITIONS);
export const settingPrepositions = setOf(english.SETTING_PREPOSITIONS);
export const verbsOfFeeling = setOf(english.VERBS_OF_FEELING);
export const particles = setOf(english.PARTICLES);
export const openers = setOf(english.OPENERS);
export const lightVerbs = setOf(english.LIGHT_VERBS);
export const pronounsOfThings = setOf(english.PRONOUNS_OF_THINGS);
export const placePrepositions = setOf(english.PLACE_PREPOSITIONS);
