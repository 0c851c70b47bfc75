import type { Evidence } from "../layers/core/result.ts";
import { byId, element, fill } from "./dom.ts";

/** Evidence of this weight gets the deepest tint. */
const FULL_WEIGHT = 3;

let shown = { text: "", evidence: [] as Evidence[] };

/** Draws the evidence behind the text area, on a copy of its text that also gives it its height. */
export function highlight(text: string, evidence: Evidence[]): void {
  shown = { text, evidence };
  const pieces: (Node | string)[] = [];
  let position = 0;
  for (const { start, end, weight } of evidence.toSorted((one, other) => one.start - other.start)) {
    const mark = element("mark", weight < 0 ? "negative" : "positive", text.slice(start, end));
    mark.style.setProperty("--strength", String(Math.min(1, Math.abs(weight) / FULL_WEIGHT)));
    pieces.push(text.slice(position, start), mark);
    position = end;
  }
  // A last, empty line takes up room only with something after it.
  fill(byId("highlights"), ...pieces, text.slice(position), "\n");
}

/** Until the new result comes, keeps the highlights that lie before the edit. */
export function followEdit(text: string): void {
  highlight(
    text,
    shown.evidence.filter(({ end }) => text.startsWith(shown.text.slice(0, end))),
  );
}
