import type { Columns } from "../document.ts";

/** A row as its format gives it: values, a problem, or both. */
export interface SourceRecord {
  line: number;
  values?: Columns;
  problem?: string;
  /** Where it is not the input's own location. */
  file?: string;
}

export interface Source {
  batches: AsyncIterable<SourceRecord[]>;
  /** False for plain text. */
  hasColumns: boolean;
  /** Where it is one of several in a workbook. */
  sheet?: string;
  isFromExcel?: boolean;
}

/** For formats that do not arrive as pieces of text. */
export const BATCH_ROWS = 128;
