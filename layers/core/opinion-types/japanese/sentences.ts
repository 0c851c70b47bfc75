const MARKS = /[「『（(]|[」』）)]|[。．！？!?]+|\.(?=\s|$)/g;
const OPENERS = "「『（(";
const CLOSERS = "」』）)";

/** Splits at stops that stand outside quotation marks and brackets. One that is never closed hides no stop. */
export function splitJapanese(paragraph: string): string[] {
  const ends: number[] = [];
  /** For each open bracket, how many ends came before it. */
  const open: number[] = [];
  for (const { 0: mark, index } of paragraph.matchAll(MARKS)) {
    if (OPENERS.includes(mark)) open.push(ends.length);
    else if (CLOSERS.includes(mark)) ends.length = open.pop() ?? ends.length;
    else if (mark !== "．" || !/^[\dA-Z０-９Ａ-Ｚ]．[\dA-Z０-９Ａ-Ｚ]/.test(paragraph.slice(index - 1, index + 2))) {
      ends.push(index + mark.length);
    }
  }
  // What follows the last stop is a sentence only if it has a word.
  if (!/[\p{L}\p{N}]/u.test(paragraph.slice(ends.at(-1)))) ends.pop();
  return [...ends, paragraph.length]
    .map((end, sentence) => paragraph.slice(ends[sentence - 1] ?? 0, end).trim())
    .filter(Boolean);
}
