import type { Parse } from "../language/parse.ts";
import type { LexiconData } from "./data.ts";
import { HYPHEN } from "./terms.ts";

type Phrase = LexiconData["phrases"][number];

/** Finds seeds of several words, as written or inflected, with or without hyphens between them. */
export class SeedPhrases {
  private readonly byFirstWord = new Map<number, Phrase[]>();

  constructor(phrases: Phrase[]) {
    for (const phrase of phrases) {
      this.byFirstWord.set(phrase.words[0], [...(this.byFirstWord.get(phrase.words[0]) ?? []), phrase]);
    }
  }

  /** The longest phrase that starts at this token, and its last token. */
  matchAt({ words, lemmas, tokenCount }: Parse, first: number): { entry: number; last: number } | undefined {
    if (this.byFirstWord.size === 0) return undefined;
    for (const phrase of this.byFirstWord.get(words[first]) ?? this.byFirstWord.get(lemmas[first]) ?? []) {
      let last = first - 1;
      const matches = phrase.words.every((word) => {
        last += words[last + 1] === HYPHEN ? 2 : 1;
        return last < tokenCount && (words[last] === word || lemmas[last] === word);
      });
      if (matches) return { entry: phrase.entry, last };
    }
    return undefined;
  }
}
