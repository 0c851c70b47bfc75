import Tinypool from "tinypool";
import type { Execute } from "../app/training/stages.ts";
import { InputError } from "../core/errors.ts";
import type { WorkerReply } from "./worker.ts";

/** Threads that run stages. They start only as tasks come. */
export function startPool(store: string, workers: number): { execute: Execute; stop(): Promise<void> } {
  const pool = new Tinypool({
    filename: import.meta.resolve("#training-worker"),
    minThreads: 1,
    maxThreads: workers,
    idleTimeout: 60_000,
  });
  return {
    async execute(stage, task) {
      const reply: WorkerReply = await pool.run({ store, stage, task });
      if ("refusal" in reply) throw new InputError(reply.refusal);
      return reply.output as never;
    },
    stop: () => pool.destroy(),
  };
}
