import type { ScorableDocument } from "../../core/result.ts";

export type Polarity = "positive" | "negative" | "neutral";

/** A row once its fields have been understood. */
export interface Document extends ScorableDocument {
  /** The row's own id, or else its number from 1. */
  id: string;
  /** The row's label or, failing that, what its rating means. A middle rating gives none. */
  label?: Polarity;
  /** On the input's own scale. */
  rating?: number;
  target?: string;
  /** Epoch milliseconds. */
  timestamp?: number;
  parentId?: string;
}
