import { type Parse, WordKind } from "./parse.ts";

/** Why the text cannot be analysed, if it cannot: "empty" or "not English". */
export function unsupportedReason({ tokenCount, kinds }: Parse): string | undefined {
  const counts = [0, 0, 0, 0, 0, 0];
  for (let token = 0; token < tokenCount; token++) counts[kinds[token]]++;
  if (counts[WordKind.PUNCTUATION] === tokenCount) return "empty";
  const english = counts[WordKind.ENGLISH];
  return counts[WordKind.OTHER_SCRIPT] > english || counts[WordKind.UNKNOWN] > english + 3 ? "not English" : undefined;
}
