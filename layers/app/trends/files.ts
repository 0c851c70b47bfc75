import { Keywords } from "../../core/trends/keywords.ts";
import { Ledger } from "../../core/trends/ledger.ts";
import { counted } from "../../core/wording.ts";
import type { Files } from "../../storage/ports.ts";
import { type Document, isSkipped, readDocuments, type SkippedRow } from "../corpus/documents.ts";
import type { ReadOptions } from "../corpus/options.ts";
import { SkipReport } from "../corpus/skip-report.ts";
import type { LoadedModel } from "../models/load.ts";
import { Scorer } from "../scoring/scorer.ts";
import { isWithin, type TimeRange } from "./range.ts";

export interface TrackingRequest {
  files: Files;
  locations: string[];
  read: ReadOptions;
  model: LoadedModel;
  keywords?: string[];
  range: TimeRange;
  threads: number;
  onNotice: (message: string) => void;
  onDocument?: (document: Document) => void;
}

/** Scores every document of some files once, and keeps what trends need of it. */
export async function observeFiles(request: TrackingRequest): Promise<Ledger> {
  const { files, locations, read, model, keywords, range, threads, onNotice, onDocument } = request;
  if (keywords) Keywords.of(keywords);
  const [ledger, skipped] = [new Ledger(), new SkipReport()];
  const scorer = new Scorer(model.model, { name: "observe", options: { keywords } }, threads);

  let undated = 0;
  const observeBatch = (rows: (Document | SkippedRow)[]) => {
    const documents: Document[] = [];
    for (const row of rows) {
      if (isSkipped(row)) skipped.add(row);
      else if (isWithin(row.timestamp, range)) documents.push(row);
      else if (row.timestamp === undefined) undated++;
    }
    if (onDocument) for (const document of documents) onDocument(document);
    return scorer.score(documents);
  };
  try {
    for await (const batch of scorer.map(readDocuments(files, locations, read, onNotice), observeBatch)) {
      for (const observations of batch)
        for (const observation of observations) ledger.add(observation, model.reference);
    }
  } finally {
    await scorer.close();
  }
  for (const line of skipped.lines()) onNotice(line);
  if (undated > 0) onNotice(`Left out ${counted(undated, "undated document")}, since a range of days was given.`);
  return ledger;
}
