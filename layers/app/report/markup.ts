import { html } from "hono/html";
import { NO_TARGET } from "../../core/trends/observation.ts";

/** What the `html` template makes. It escapes every value but another of these. */
export type Markup = ReturnType<typeof html>;

export function shorten(text: string, length: number): string {
  const characters = [...text.slice(0, 4 * length).replace(/\s+/g, " ")];
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : characters.join("");
}

export function targetName(target: string, length = 50): string {
  return target === NO_TARGET ? "(no target)" : shorten(target, length);
}

export function section(heading: string, introduction: string, ...parts: (Markup | false | undefined)[]): Markup {
  return html`<section><header><h2>${heading}</h2><p>${introduction}</p></header>${parts}</section>`;
}

export function figure(caption: string, ...parts: (Markup | false)[]): Markup {
  return html`<figure><figcaption>${caption}</figcaption>${parts}</figure>`;
}

/** Two abreast, or one on a phone. */
export function grid(...parts: (Markup | false)[]): Markup {
  return html`<div class="grid">${parts}</div>`;
}

/** Each key is the class that draws its symbol. */
export function legend(meanings: Record<string, string>): Markup {
  const keys = Object.entries(meanings).map(([key, meaning]) => html`<span><i class="${key}"></i>${meaning}</span>`);
  return html`<p class="legend">${keys}</p>`;
}

export interface Column<Row> {
  heading: string;
  cell: (row: Row) => string;
  isNumeric?: boolean;
}

export function table<Row>(columns: Column<Row>[], rows: Row[]): Markup {
  const kinds = columns.map(({ isNumeric }) => isNumeric && html` class="number"`);
  const headings = columns.map(({ heading }, at) => html`<th${kinds[at]}>${heading}</th>`);
  const lines = rows.map(
    (row) => html`<tr>${columns.map(({ cell }, at) => html`<td${kinds[at]}>${cell(row)}</td>`)}</tr>`,
  );
  return html`<div class="scroll"><table><thead><tr>${headings}</tr></thead><tbody>${lines}</tbody></table></div>`;
}
