import { Tag } from "../language/parse.ts";
import { NEGATIVE_PREFIXES } from "./english.ts";
import { Link } from "./links.ts";

const INFLECTION = /^(.{2,}?)(ing|ed|es|s|est|er)$/;
const NEGATIVE_PREFIX = new RegExp(`^(?:${NEGATIVE_PREFIXES.join("|")})-?(.{4,})$`);

/** What an inflected word might come from, likeliest first. The caller knows which of them are words. */
export function baseForms(word: string): string[] {
  const [, stem, ending] = INFLECTION.exec(word) ?? [];
  if (!stem) return [];
  if (ending === "s") return [stem];
  if (stem.endsWith("i")) return [`${stem.slice(0, -1)}y`, `${stem}e`];
  return stem.at(-1) === stem.at(-2) ? [stem, stem.slice(0, -1)] : [`${stem}e`, stem];
}

export interface Relative {
  /** Candidates, of which the first that exists is meant. */
  texts: string[];
  tag: number;
  link: number;
}

/** The terms that this one's spelling points to, for words that WordNet lacks or does not link. */
export function relativesOf(text: string, tag: number): Relative[] {
  const relatives: Relative[] = [];
  const add = (texts: string[], relativeTag: number, link: number) => relatives.push({ texts, tag: relativeTag, link });
  if (text.includes(" ")) return relatives;
  if (tag !== Tag.ADJ) add([text], Tag.ADJ, Link.DERIVED);
  if (tag === Tag.NOUN) add([text], Tag.VERB, Link.DERIVED);
  if (tag === Tag.ADV && text.endsWith("ly")) {
    const stem = text.slice(0, -2);
    add([stem, `${stem}le`, stem.replace(/i$/, "y"), stem.replace(/al$/, "")], Tag.ADJ, Link.DERIVED);
  }
  if (tag !== Tag.ADJ) return relatives;
  if (/(ed|ing)$/.test(text)) add(baseForms(text), Tag.VERB, Link.DERIVED);
  if (/(er|est)$/.test(text)) add(baseForms(text), Tag.ADJ, Link.DERIVED);
  if (text.endsWith("less")) add([`${text.slice(0, -4)}ful`], Tag.ADJ, Link.AFFIX);
  const unprefixed = NEGATIVE_PREFIX.exec(text)?.[1];
  if (unprefixed) add([unprefixed], Tag.ADJ, Link.AFFIX);
  return relatives;
}

/** "Unfunny", "pointless", "overlong": more often blame than praise, whatever the stem. */
export function hasBlamingAffix(text: string): boolean {
  return /^(un(?!i)|dis|mis|over|ill-|in(?!t))....|...less(ly|ness)?$/.test(text);
}

/** The regular inflections of a noun or a verb. */
export function inflectionsOf(lemma: string, pos: string): string[] {
  if (pos !== "NOUN" && pos !== "VERB") return [];
  const beforeE = lemma.replace(/([^aeiou])y$/, "$1i");
  const plural = beforeE !== lemma || /([sxz]|[cs]h)$/.test(lemma) ? `${beforeE}es` : `${lemma}s`;
  if (pos === "NOUN") return [plural];
  const stem = lemma.replace(/^([^aeiou]*[aeiou])([^aeiouwxy])$/, "$1$2$2").replace(/([^e])e$/, "$1");
  return [plural, `${beforeE === lemma ? stem.replace(/e$/, "") : beforeE}ed`, `${stem}ing`];
}
