import { withoutResult } from "../own-output.ts";
import { isColumns } from "../paths.ts";
import { PROBLEMS } from "../problems.ts";
import type { SourceRecord } from "./source.ts";

const MAY_OVERFLOW_A_DOUBLE = /\d{16}/;
/** A string (its end optional, which keeps this linear), a number, or what Python writes for a missing number. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?\d[\d.eE+-]*|NaN|-?Infinity/gs;

/** Long whole numbers become strings, so that an id keeps every digit. */
function mend(json: string): string {
  return json.replace(TOKEN, (token) => {
    if (token.startsWith('"')) return token.replace(/[\t\n\r]/g, (control) => JSON.stringify(control).slice(1, -1));
    if (/[NI]/.test(token)) return "null";
    return /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token;
  });
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** The value, or undefined where this is not JSON. */
export function parseJson(json: string): unknown {
  const value = MAY_OVERFLOW_A_DOUBLE.test(json) ? undefined : parse(json);
  return value === undefined ? parse(mend(json.trim().replace(/,$/, ""))) : value;
}

export function parseJsonRecord(json: string, line: number): SourceRecord {
  const value = parseJson(json);
  if (isColumns(value)) return { line, values: withoutResult(value) };
  if (typeof value === "string") return { line, values: { text: value } };
  return { line, problem: value === undefined ? PROBLEMS.notJson : PROBLEMS.notObject };
}
