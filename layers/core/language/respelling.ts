import { type Dictionary, entryOf, frequencyOf } from "./dictionary.ts";

const STRETCH = /([a-z])\1{2,}/g;
const MAX_STRETCHES = 5;
const LONGEST_WORD = 20;

/** The known word of which this is a stretched spelling ("goooood"), or else the word with its runs cut to two. */
export function unstretch(dictionary: Dictionary, word: string): string {
  const stretches = word.match(STRETCH)?.length ?? 0;
  if (stretches === 0 || /^(?:[xvi]{3,4}|www|a{3,4})$/.test(word) || /\d/.test(word)) return word;
  let best = word.replace(STRETCH, "$1$1");
  let bestScore = 0;
  for (let doubled = 0; stretches <= MAX_STRETCHES && doubled < 1 << stretches; doubled++) {
    let stretch = 0;
    const candidate = word.replace(STRETCH, (_run, letter) => ((doubled >> stretch++) & 1 ? letter + letter : letter));
    // Between common words the longer wins: "good" over "god", "too" over "to".
    const frequency = frequencyOf(entryOf(dictionary, candidate));
    if (frequency > 0 && frequency + candidate.length * 2.5 > bestScore) {
      best = candidate;
      bestScore = frequency + candidate.length * 2.5;
    }
  }
  return best;
}

/** The words of a hashtag, by its capitals, digits and underscores, and then by the dictionary. */
export function splitHashtag(dictionary: Dictionary, tag: string): string[] {
  const parts = tag.match(/_|\p{Lu}+(?!\p{Ll})|\p{Lu}?[^\p{Lu}\d_]+|\d+/gu) ?? [];
  const isOneWord = frequencyOf(entryOf(dictionary, tag.toLowerCase())) > 5;
  return isOneWord ? [tag] : parts.flatMap((part) => splitByDictionary(dictionary, part));
}

/** The likeliest cut into common words, if there is one. */
function splitByDictionary(dictionary: Dictionary, letters: string): string[] {
  const lower = letters.toLowerCase();
  if (!/^[a-z]{5,60}$/i.test(letters) || frequencyOf(entryOf(dictionary, unstretch(dictionary, lower))) > 3)
    return [letters];
  const best: { cost: number; words: string[] }[] = [{ cost: 0, words: [] }];
  for (let end = 1; end <= lower.length; end++) {
    for (let start = Math.max(0, end - LONGEST_WORD); start < end; start++) {
      const word = lower.slice(start, end);
      const frequency = frequencyOf(entryOf(dictionary, word));
      // Almost any short string is some rare word or abbreviation.
      const isClear =
        word.length === 1 ? "ai".includes(word) : frequency >= (word.length === 2 ? 13 : word.length === 3 ? 9 : 5);
      const cost = (best[start]?.cost ?? Infinity) + 22 - frequency;
      if (isClear && cost < (best[end]?.cost ?? Infinity))
        best[end] = { cost, words: [...best[start].words, letters.slice(start, end)] };
    }
  }
  const words = best[lower.length]?.words;
  return words && words.length * 2.4 <= lower.length ? words : [letters];
}
