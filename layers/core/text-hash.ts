import { hashPair } from "./hash.ts";

/** Case, spacing, stops and quotation marks do not make a text a different one. */
const FOLDED = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return /[\s.,!'"`]/.test(character) ? 0 : character.toLowerCase().charCodeAt(0);
});

export const PLACES = 2 ** 32;

export interface TextHash {
  /**
   * The text's place, below PLACES, in an order that is as good as random. It decides the shard, the hold-out and the
   * fit's sample, and it ignores the title, so that one text is never on both sides of the hold-out.
   */
  place: number;
  /** Documents are repeats of each other if this and `place` both agree. */
  check: number;
}

export function hashDocument(text: string, title = ""): TextHash {
  if (text === "" && title !== "") return hashDocument(title);
  let place = 0x811c9dc5 | 0;
  let check = title === "" ? 0 : hashDocument(title).check;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const folded = code < 128 ? FOLDED[code] : isSpaceOrQuote(code) ? 0 : code;
    if (folded === 0) continue;
    place = Math.imul(place ^ folded, 0x01000193);
    check = Math.imul(((check << 5) | (check >>> 27)) ^ folded, 0x9e3779b1);
  }
  return { place: hashPair(place, 0) >>> 0, check };
}

function isSpaceOrQuote(code: number): boolean {
  return code === 0xa0 || (code >= 0x2018 && code <= 0x201d);
}
