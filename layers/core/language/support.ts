import { frequencyOf, hasClass, WordNetClass } from "./dictionary.ts";
import { FOREIGN_SHIFT } from "./layout.ts";
import { type Parse, TokenFlag, WordKind } from "./parse.ts";

/** How much each `WordKind` speaks against English. Other languages borrow few of English's commonest words. */
const FOREIGNNESS = new Int8Array(Object.keys(WordKind).length);
FOREIGNNESS[WordKind.COMMON_ENGLISH] = -9;
FOREIGNNESS[WordKind.ENGLISH] = -3;
FOREIGNNESS[WordKind.UNKNOWN] = 1;
FOREIGNNESS[WordKind.SUSPECT] = 2;
FOREIGNNESS[WordKind.FOREIGN] = 5;
FOREIGNNESS[WordKind.OTHER_SCRIPT] = 4;

/** Slang and slips are unknown words too, so without a word that is surely foreign it takes several. */
const UNSURE_ALLOWANCE = 5;

/** Why the text cannot be analysed, if it cannot: "empty" or "not English". */
export function unsupportedReason({ tokenCount, kinds, starts, ends }: Parse): string | undefined {
  let foreignness = 0;
  let kindsSeen = 0;
  for (let token = 0; token < tokenCount; token++) {
    const kind = kinds[token];
    kindsSeen |= 1 << kind;
    foreignness += FOREIGNNESS[kind];
    // In a script without spaces, one token is many words.
    if (kind === WordKind.OTHER_SCRIPT) foreignness += ends[token] - starts[token];
  }
  if ((kindsSeen & ~(1 << WordKind.PUNCTUATION)) === 0) return "empty";
  const hasForeignWord = kindsSeen >= 1 << WordKind.FOREIGN;
  return foreignness > (hasForeignWord ? 0 : UNSURE_ALLOWANCE) ? "not English" : undefined;
}

const ANY_CLASS = Object.values(WordNetClass).reduce<number>((all, flag) => all | flag, 0);

export function kindOf(word: string, flags: number, entry: number, isCapitalised: boolean): number {
  if (flags & (TokenFlag.EMOJI | TokenFlag.LINK | TokenFlag.HANDLE | TokenFlag.NUMBER)) return WordKind.SYMBOL;
  const frequency = frequencyOf(entry);
  const isInWordNet = hasClass(entry, ANY_CLASS);
  if ((entry >>> FOREIGN_SHIFT) & 1) {
    const isAlsoEnglish = frequency >= (isInWordNet || word.length < 4 ? 7 : 10) || flags & TokenFlag.HASHTAG;
    if (!isAlsoEnglish) return WordKind.FOREIGN;
    return frequency < 12 && !isCapitalised ? WordKind.SUSPECT : WordKind.NEUTRAL;
  }
  if (/[^ -~]/.test(word))
    return frequency > 5 && /[a-z]/.test(word) ? WordKind.NEUTRAL : kindBeyondAscii(word, isCapitalised);
  if (!/[a-z]/.test(word)) return WordKind.PUNCTUATION;
  if (word.length < 2) return WordKind.NEUTRAL;
  if (frequency === 15) return WordKind.COMMON_ENGLISH;
  if (frequency > 8 || (isInWordNet && word.length > 4 && frequency > 3)) return WordKind.ENGLISH;
  const isExplained =
    isCapitalised || frequency > 5 || flags & (TokenFlag.HASHTAG | TokenFlag.STRETCHED) || /\d/.test(word);
  return isExplained ? WordKind.NEUTRAL : WordKind.UNKNOWN;
}

let scripts: Record<"other" | "latin" | "symbol", RegExp> | undefined;

function kindBeyondAscii(word: string, isCapitalised: boolean): number {
  // As literals, these would slow every start-up. A lone letter of another script is mostly part of a face: (ツ).
  scripts ??= {
    other: /[\p{sc=Han}가-힣]|(?:(?!\p{sc=Latin})\p{L}\p{M}*){2}/u,
    latin: /\p{sc=Latin}/u,
    symbol: /[\p{L}\p{N}\p{So}]/u,
  };
  if (scripts.other.test(word)) return WordKind.OTHER_SCRIPT;
  if (scripts.latin.test(word)) return isCapitalised ? WordKind.UNKNOWN : WordKind.SUSPECT;
  return scripts.symbol.test(word) ? WordKind.SYMBOL : WordKind.PUNCTUATION;
}
