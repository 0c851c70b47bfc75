import type { Polarity } from "./document.ts";

export const FIELDS = ["text", "title", "id", "label", "rating", "domain", "target", "timestamp", "parentId"] as const;
export type Field = (typeof FIELDS)[number];

export const SCALES = [5, 10, 100] as const;
export type Scale = (typeof SCALES)[number];

export const DATE_ORDERS = ["day-first", "month-first"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** What a label may mean. A row whose label means `none` is read as unlabelled. */
export type Meaning = Polarity | "none";

export const STANDARD_INPUT = "-";

/** In place of a column's name: do not read this field. */
export const NO_COLUMN = "none";

/** How to read the user's files. Plain JSON. */
export interface ReadOptions {
  /** The fields that the caller uses: no other is read or asked about. `text` is implied, and `label` implies `rating`. */
  fields: Field[];
  /** Columns that the user named. A nested one is `review.body`. */
  columns?: Partial<Record<Field, string>>;
  encoding?: string;
  sheet?: string;
  scale?: Scale;
  labels?: [value: string, meaning: Meaning][];
  dateOrder?: DateOrder;
  /** The IANA zone of dates that state none. The default is UTC. */
  timeZone?: string;
  /** Glob patterns for the files or folders to leave out. */
  exclude?: string[];
  domainFrom?: "file";
  /** Further columns to hand over untouched, under these names in `extra`, where a row has them. */
  extraColumns?: string[];
  /** A row with no text is still a document, with an empty `text`, if it has one of `extraColumns`. */
  textOptional?: boolean;
  /** Take Markdown files from folders too. */
  withMarkdown?: boolean;
  /** Hand over every column of a row as its `record`. */
  keepColumns?: boolean;
}

export function usedFields({ fields }: ReadOptions): Field[] {
  return FIELDS.filter(
    (field) => field === "text" || fields.includes(field) || (field === "rating" && fields.includes("label")),
  );
}

/** The command-line option that names a field's column. */
export function columnOption(field: Field): string {
  return `--${field === "parentId" ? "parent-id" : field}-column`;
}
