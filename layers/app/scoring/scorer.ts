import { setImmediate } from "node:timers/promises";
import type { Tinypool } from "tinypool";
import type { Model, ScoreOptions } from "../../core/model.ts";
import type { ModelData } from "../../core/model-file.ts";
import type { Result, ScorableDocument } from "../../core/result.ts";
import { workerFailure } from "../worker-failure.ts";

export interface WorkerSetup {
  data: ModelData;
  options: ScoreOptions;
}

/** A shorter input is done before another thread would have loaded the model and warmed up. */
const CHARACTERS_BEFORE_WORKERS = 3_000_000;
/** A worker's queue must outlast the batch that this thread scores meanwhile. */
const BATCHES_A_WORKER = 4;

/** Scores batches on this thread and, once the input has proved large, on `threads - 1` others as well. */
export class Scorer {
  readonly #model: Model;
  readonly #options: ScoreOptions;
  readonly #workerCount: number;
  #characters = 0;
  #starting: Promise<Tinypool> | undefined;
  #pool: Tinypool | undefined;
  #batchesInPool = 0;
  #failure: Error | undefined;

  constructor(model: Model, options: ScoreOptions, threads = 1) {
    model.checkOptions(options);
    this.#model = model;
    this.#options = options;
    this.#workerCount = threads - 1;
  }

  /** How many batches keep every thread busy. */
  get concurrency(): number {
    return 1 + 4 * BATCHES_A_WORKER * this.#workerCount;
  }

  async score(documents: ScorableDocument[]): Promise<Result[]> {
    if (this.#failure) throw this.#failure;
    if (this.#pool && this.#batchesInPool < BATCHES_A_WORKER * this.#workerCount) {
      this.#batchesInPool++;
      const results: string = await this.#pool.run(documents).catch((cause) => {
        throw workerFailure(cause);
      });
      this.#batchesInPool--;
      return JSON.parse(results);
    }
    const results = documents.map((document) => this.#model.score(document, this.#options));
    for (const { text } of documents) this.#characters += text.length;
    if (this.#workerCount > 0 && this.#characters > CHARACTERS_BEFORE_WORKERS) this.#starting ??= this.#startPool();
    return results;
  }

  /** Lets the workers' answers in, so that the next batch finds out whether they have room. */
  async takeTurn(): Promise<void> {
    if (this.#starting) await setImmediate();
  }

  async #startPool(): Promise<Tinypool> {
    const { Tinypool } = await import("tinypool");
    const pool = new Tinypool({
      filename: import.meta.resolve("#score-worker"),
      minThreads: this.#workerCount,
      maxThreads: this.#workerCount,
      concurrentTasksPerWorker: BATCHES_A_WORKER,
      workerData: { data: this.#model.data, options: this.#options } satisfies WorkerSetup,
    });
    const fail = (cause: unknown) => {
      this.#failure ??= workerFailure(cause);
    };
    pool.on("error", fail);
    // Until a worker answers, this thread goes on alone.
    pool.run([]).then(() => (this.#pool = pool), fail);
    return pool;
  }

  async close(): Promise<void> {
    await (await this.#starting)?.destroy();
  }
}
