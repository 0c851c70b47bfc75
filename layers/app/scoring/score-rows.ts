import type { Result, ScorableDocument } from "../../core/result.ts";
import type { BadRow, Row } from "../corpus/document.ts";
import { PROBLEMS } from "../corpus/problems.ts";
import type { Scorer } from "./scorer.ts";

export interface ScoredRow {
  row: Row;
  result: Result;
}

/** One result a row, in order. A row that could not be read is `unsupported`, with its problem as the reason. */
export function scoreRows(
  batches: AsyncIterable<Row[]>,
  scorer: Scorer<"score">,
  firstRowNumber = 1,
): AsyncIterable<ScoredRow[]> {
  let nextRowNumber = firstRowNumber;
  const scoreBatch = async (rows: Row[]) => {
    const ids = rows.map((row, index) => (row.raw ? row.raw.id : row.id) ?? String(nextRowNumber + index));
    nextRowNumber += rows.length;
    const documents: ScorableDocument[] = [];
    for (const [index, { raw }] of rows.entries()) {
      if (raw) documents.push({ id: ids[index], text: raw.text, title: raw.title, domain: raw.domain });
    }
    const results = await scorer.score(documents);
    let next = 0;
    return rows.map(
      (row, index): ScoredRow => ({
        row,
        result: row.raw ? results[next++] : { id: ids[index], label: "unsupported", score: 0, reason: reasonFor(row) },
      }),
    );
  };
  return scorer.map(batches, scoreBatch);
}

/** A row with no text gets the reason that the model gives an empty one. */
function reasonFor({ problem }: BadRow): string {
  return problem === PROBLEMS.noText ? "empty" : problem;
}
