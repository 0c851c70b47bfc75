import type { Result, ScorableDocument } from "../../layers/core/result.ts";
import { formatSigned } from "../../layers/core/wording.ts";
import { printable } from "./terminal.ts";

const LABEL_WIDTH = "unsupported".length;
const EXCERPT_CHARACTERS = 80;

/** A result for people, with its line end. One of many takes its id and the start of its text along. */
export function showResult(
  result: Result,
  document: ScorableDocument | undefined,
  { isOneOfMany }: { isOneOfMany: boolean },
): string {
  const { id, label, score, domain, reason, evidence = [] } = result;
  const verdict = label === "unsupported" ? `(${reason})` : formatSigned(score);
  const heading = isOneOfMany
    ? [label.padEnd(LABEL_WIDTH), verdict, id, excerptOf(document)]
    : [label, verdict, domain && `(${domain})`];
  const lines = [
    heading.filter(Boolean).join("  "),
    ...evidence.map(({ text, weight }) => `  ${formatSigned(weight)}  ${text}`),
  ];
  return lines.map((line) => `${printable(line)}\n`).join("");
}

function excerptOf(document: ScorableDocument | undefined): string {
  const text = document?.text || document?.title || "";
  return text.length > EXCERPT_CHARACTERS
    ? `${text.slice(0, EXCERPT_CHARACTERS - 1).replace(/[\ud800-\udbff]$/, "")}…`
    : text;
}
