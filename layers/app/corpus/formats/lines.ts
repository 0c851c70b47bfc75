import { MAX_ROW_CHARACTERS } from "../limits.ts";
import { PROBLEMS } from "../problems.ts";
import type { SourceRecord } from "./source.ts";

/** The records of a format that has one to a line. `parse` gets each line that is not blank, without the space at its end. */
export async function* readLines(
  pieces: AsyncIterable<string>,
  parse: (text: string, line: number) => SourceRecord | undefined,
): AsyncIterable<SourceRecord[]> {
  let line = 0;
  let unfinished = "";
  let records: SourceRecord[] = [];
  const finish = (text: string) => {
    line++;
    if (text.length > MAX_ROW_CHARACTERS) records.push({ line, problem: PROBLEMS.longRow });
    else if (text.trim() !== "") {
      const record = parse(text.trimEnd(), line);
      if (record) records.push(record);
    }
  };

  for await (const piece of pieces) {
    let start = 0;
    for (let end = piece.indexOf("\n"); end >= 0; end = piece.indexOf("\n", start)) {
      finish(unfinished + piece.slice(start, end));
      unfinished = "";
      start = end + 1;
    }
    if (unfinished.length <= MAX_ROW_CHARACTERS) unfinished += piece.slice(start);
    yield records;
    records = [];
  }
  finish(unfinished);
  yield records;
}
