import { Tinypool } from "tinypool";
import { Model } from "../../core/model.ts";
import type { ScorableDocument } from "../../core/result.ts";
import { englishAnalyzer } from "../analyzer.ts";
import { doJob } from "./jobs.ts";
import type { WorkerSetup } from "./scorer.ts";

const { data, job } = Tinypool.workerData as WorkerSetup;
const model = new Model(data, englishAnalyzer());

/** Many small objects cross to another thread faster as JSON. */
export default function scoreBatch(documents: ScorableDocument[]): string {
  return JSON.stringify(doJob(model, job, documents));
}
