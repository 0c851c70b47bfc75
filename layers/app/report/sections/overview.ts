import { html } from "hono/html";
import type { Assessment } from "../../../core/assessment/suitability.ts";
import { formatCount, formatPercent, formatSigned } from "../../../core/wording.ts";
import type { Figures } from "../figures.ts";
import type { Markup } from "../markup.ts";

export interface SourceVerdict {
  /** A crawled source's name. Files have none. */
  source?: string;
  assessment?: Assessment;
}

export function verdictOn({ source, assessment }: SourceVerdict): Markup {
  const text = source ?? "this text";
  if (!assessment) return html`<aside><h3>How well the model suits ${text}: not yet assessed</h3></aside>`;
  const { verdict, reasons } = assessment;
  return html`<aside class="${verdict}"><h3>How well the model suits ${text}: ${verdict}</h3><ul>${reasons.map((reason) => html`<li>${reason}</li>`)}</ul></aside>`;
}

export function mixedModelsWarning(models: readonly string[]): Markup | false {
  return (
    models.length > 1 &&
    html`<aside><h3>Model versions are mixed</h3><p>These documents were scored by ${models.join(" and ")}. A change of model can alone move a series, or set two targets apart.</p></aside>`
  );
}

export function headlines({ overall, targets }: Figures): Markup {
  const { documents, unsupported, meanScore, labels, positiveShare, meanRating } = overall;
  const figures: [string, string | false | undefined][] = [
    ["Documents scored", formatCount(documents)],
    ["Targets", targets.length > 1 && formatCount(targets.length)],
    ["Mean score, -1 to +1", meanScore !== null && formatSigned(meanScore)],
    ["Positive", documents > 0 && formatPercent(labels.positive / documents, 0)],
    ["Negative", documents > 0 && formatPercent(labels.negative / documents, 0)],
    ["Positive words", positiveShare !== null && formatPercent(positiveShare, 0)],
    ["Mean rating", meanRating?.toFixed(1)],
    ["Empty or not English", unsupported > 0 && formatCount(unsupported)],
  ];
  return html`<dl>${figures.map(([name, value]) => value && html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}
