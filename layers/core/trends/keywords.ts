import { InputError } from "../errors.ts";

const MOST_KEYWORDS = 10_000;

/** "New York", "#newyork" and "@NewYork" are one keyword. */
const keyOf = (text: string) => text.toLowerCase().replace(/^[#@]|\s+/g, "");
const literal = (word: string) => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

const compiled = new WeakMap<readonly string[], Keywords>();

/** Finds targets by the words that name them. Each entry is a keyword, or `Target=keyword|keyword`. */
export class Keywords {
  private readonly targets = new Map<string, string[]>();
  private readonly pattern: RegExp;

  static of(entries: readonly string[]): Keywords {
    if (!compiled.has(entries)) compiled.set(entries, new Keywords(entries));
    return compiled.get(entries) as Keywords;
  }

  private constructor(entries: readonly string[]) {
    const alternatives: string[] = [];
    for (const entry of entries) {
      const [target, aliases = target] = entry.split(/=(.*)/s).map((part) => part.trim());
      for (const keyword of aliases.split("|").map((alias) => alias.trim())) {
        const key = keyOf(keyword);
        if (key === "" || target === "")
          throw new InputError(`"${entry}" is no keyword: write a word, a #hashtag, or Name=word|word.`);
        this.targets.set(key, [...(this.targets.get(key) ?? []), target]);
        const phrase = keyword.split(/\s+/).map(literal).join("\\s*");
        alternatives.push(/^[#@]/.test(keyword) ? phrase : `[#@]?${phrase}`);
      }
    }
    if (alternatives.length > MOST_KEYWORDS) throw new InputError(`There may be at most ${MOST_KEYWORDS} keywords.`);
    alternatives.sort((first, second) => second.length - first.length);
    this.pattern = new RegExp(`(?<![\\p{L}\\p{N}_])(?:${alternatives.join("|")})(?![\\p{L}\\p{N}_])`, "giu");
  }

  targetsIn(text: string): string[] {
    return [...new Set((text.match(this.pattern) ?? []).flatMap((found) => this.targets.get(keyOf(found)) ?? []))];
  }
}
