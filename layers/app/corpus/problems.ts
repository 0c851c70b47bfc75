import { formatCount } from "../../core/wording.ts";
import { MAX_DOCUMENT_CHARACTERS, MAX_NESTING, MAX_ROW_CHARACTERS } from "./limits.ts";

/** Why a row is skipped. These are tallied and logged, so none may quote the row. */
export const PROBLEMS = {
  noText: "no text",
  notText: "the text is a list or an object",
  longText: `text of over ${formatCount(MAX_DOCUMENT_CHARACTERS)} characters`,
  longRow: `row of over ${formatCount(MAX_ROW_CHARACTERS)} characters`,
  deepRow: `nested over ${MAX_NESTING} deep`,
  notJson: "not valid JSON",
  notObject: "not a JSON object",
  quotes: "a quote is not closed",
  extraCells: "more cells than the header",
  label: "label not understood",
  rating: "rating not understood",
  offScale: "rating outside the scale",
};
