/** What a spreadsheet would run as a formula. */
const FORMULA_START = /^(?:[\t\r]|\s*[-=+@＝＋－＠])/;
const PLAIN_NUMBER = /^[-+]?\d+(?:[.,]\d+)?(?:e[-+]?\d+)?$/i;
/** Some spreadsheets split at semicolons and tabs too, which would start a new cell. */
const NEEDS_QUOTES = /[",;\t\r\n]/;

function toCsvCell(value: unknown): string {
  if (value === undefined || value === null) return "";
  if (typeof value === "number") return String(value);
  const text = typeof value === "string" ? value : JSON.stringify(value);
  const inert = FORMULA_START.test(text) && !PLAIN_NUMBER.test(text) ? `'${text}` : text;
  return NEEDS_QUOTES.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** One row of CSV, with its line end. No cell runs as a formula; lists and objects are written as JSON. */
export function toCsvLine(cells: unknown[]): string {
  return `${cells.map(toCsvCell).join(",")}\n`;
}
