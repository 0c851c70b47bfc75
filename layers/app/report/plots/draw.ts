import { type PlotOptions, plot } from "@observablehq/plot";
import { html, raw } from "hono/html";
import { parseHTML } from "linkedom";
import { formatSigned } from "../../../core/wording.ts";
import type { Markup } from "../markup.ts";

/** A phone's width, and half a page's, so that a plot's text is near its own size in both. */
export const NARROW = 380;
const WIDE = 800;

const scoreTick = (score: number) => (score === 0 ? "0" : formatSigned(score).replace(/0$/, ""));

export const SCORE_AXIS = { label: "Mean score", labelArrow: "none", tickFormat: scoreTick, grid: true } as const;
export const LABEL_ORDER = ["positive", "mixed", "neutral", "negative"] as const;
export const LABEL_NAMES = { positive: "Positive", mixed: "Mixed", neutral: "Neutral", negative: "Negative" };

const { document } = parseHTML("<html></html>");

/** Static SVG. Users' text enters it only as text nodes, which linkedom escapes. */
export function draw(options: PlotOptions): Markup {
  return raw(plot({ document, width: NARROW, style: { fontSize: "11px" }, ...options }).outerHTML);
}

/** A plot of the page's full width is drawn again for phones, where its text would shrink too far. */
export function atBothWidths(drawAt: (width: number) => Markup): Markup {
  return html`<div class="wide">${drawAt(WIDE)}</div><div class="narrow">${drawAt(NARROW)}</div>`;
}

/** A line for each name. Marks give a line's number as `y`, since names may be alike once they are shortened. */
export function namedLines(names: string[]): PlotOptions {
  return {
    height: 44 + 19 * names.length,
    marginTop: 4,
    marginBottom: 40,
    marginLeft: 14 + 6.2 * Math.max(8, ...names.map((name) => name.length)),
    y: {
      type: "band",
      domain: [...names.keys()],
      tickFormat: (line) => names[line],
      tickSize: 0,
      label: null,
      padding: 0.25,
    },
  };
}

export const lineNumber = (_: unknown, line: number) => line;

/** Ticks for counts: no fractions, and no sign on the side that runs left. */
export const countTick = (count: number) =>
  Number.isInteger(count) ? Math.abs(count).toLocaleString("en", { notation: "compact" }) : "";
