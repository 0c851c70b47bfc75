import { lookUp, NOT_FOUND } from "../binary/hash-table.ts";
import { hashPair, hashText } from "../hash.ts";
import { type Dictionary, entryOf, frequencyOf, hasClass, WordNetClass } from "./dictionary.ts";
import { ADJECTIVE_ENDINGS, type Endings, NOUN_ENDINGS, VERB_ENDINGS } from "./english/inflections.ts";
import { Tag } from "./parse.ts";

export function lemmaOf(dictionary: Dictionary, word: string, tag: number): string {
  const { irregulars, irregularLemmas } = dictionary;
  const start = lookUp(irregulars, hashPair(hashText(word), tag), NOT_FOUND);
  if (start !== NOT_FOUND) return irregularLemmas.slice(start, irregularLemmas.indexOf(" ", start));
  return regularLemma(dictionary, word, tag);
}

export function regularLemma(dictionary: Dictionary, word: string, tag: number): string {
  if (tag === Tag.NOUN)
    return baseForm(dictionary, word, NOUN_ENDINGS, WordNetClass.NOUN) ?? guessBase(dictionary, word);
  if (tag === Tag.VERB)
    return baseForm(dictionary, word, VERB_ENDINGS, WordNetClass.VERB) ?? guessBase(dictionary, word);
  if (tag === Tag.ADJ) return baseForm(dictionary, word, ADJECTIVE_ENDINGS, WordNetClass.ADJECTIVE) ?? word;
  return word;
}

/** The base form, known to WordNet in this class, of which the word is a regular inflection. */
export function baseForm(
  dictionary: Dictionary,
  word: string,
  endings: Endings,
  wordNetClass: number,
): string | undefined {
  const rule = endings.find(([ending]) => word.endsWith(ending));
  if (!rule || word.endsWith("ss")) return undefined;
  const stem = word.slice(0, -rule[0].length);
  // A word that is itself a base form ("news", "feed") yields only to a base that is about as common.
  const own = entryOf(dictionary, word);
  if (hasClass(own, wordNetClass) && word.length < 5 && !word.endsWith("s")) return undefined;
  const allowance = wordNetClass === WordNetClass.ADJECTIVE ? 0 : 3;
  let bestFrequency = hasClass(own, wordNetClass) ? frequencyOf(own) - allowance : -1;
  let best: string | undefined;
  for (const replacement of rule[1]) {
    if (replacement === "=" && stem.at(-1) !== stem.at(-2)) continue;
    // "hoping" is not from "hop", which would double its consonant; nor is "planes" from "plan".
    if (replacement === "" && rule[0] !== "s" && !takesEndingAsItIs(stem, rule[0])) continue;
    const base = replacement === "=" ? stem.slice(0, -1) : stem + replacement;
    const entry = entryOf(dictionary, base);
    if (base.length > 1 && hasClass(entry, wordNetClass) && frequencyOf(entry) > bestFrequency) {
      best = base;
      bestFrequency = frequencyOf(entry);
    }
  }
  return best;
}

function takesEndingAsItIs(stem: string, ending: string): boolean {
  return ending === "es" ? /..(?:[sxzo]|[cs]h)$/.test(stem) : !/^[^aeiou]*[aeiou][^aeiouwxy]$/.test(stem);
}

/** For words newer than WordNet: "apps", "texted". */
function guessBase(dictionary: Dictionary, word: string): string {
  const entry = entryOf(dictionary, word);
  if (hasClass(entry, WordNetClass.NOUN | WordNetClass.VERB | WordNetClass.ADJECTIVE)) return word;
  const stem = /^([a-z]{2,}[^suio'])s$|^([a-z]{4,})(?:ed|ing)$/.exec(word);
  const base = stem?.[1] ?? stem?.[2];
  return base && frequencyOf(entryOf(dictionary, base)) >= Math.max(1, frequencyOf(entry) - 2) ? base : word;
}
