import { type ChildProcess, fork } from "node:child_process";
import { cpSync, existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Deployment } from "./deployment.ts";

const WORKER = fileURLToPath(new URL("lambda-worker.mjs", import.meta.url));
/** What a new account allows. */
const CONCURRENCY_LIMIT = 10;

export interface Outcome {
  output?: unknown;
  error?: { errorType: string; errorMessage: string };
  throttled?: boolean;
  cpuSeconds?: number;
  peakMegabytes?: number;
}

export interface Invocation {
  /** The function's logical id. */
  id: string;
  // biome-ignore lint/suspicious/noExplicitAny: an event is whatever its sender made it.
  event: any;
}

export type InvokeInterceptor = (invocation: Invocation, run: (event: unknown) => Promise<Outcome>) => Promise<Outcome>;

/** Runs a deployment's functions from their real assets, each call in a process of its own, kept warm afterwards. */
export class LambdaHost {
  intercept?: InvokeInterceptor;
  /** Gets whatever the functions print. */
  onLog?: (text: string) => void;
  private readonly workers = new Map<ChildProcess, { id: string; isBusy: boolean }>();

  constructor(
    private readonly deployment: Deployment,
    private readonly environment: Record<string, string>,
  ) {}

  invoke(nameOrArn: string, event: unknown): Promise<Outcome> {
    const id = this.deployment.logicalIdOf(nameOrArn.replace(/^.*:function:/, ""));
    const run = (sent: unknown) => this.run(id, sent);
    return this.intercept ? this.intercept({ id, event }, run) : run(event);
  }

  /** Ends every process, or those of one function. Calls under way fail as a crash does, and later ones start cold. */
  kill(id?: string): void {
    for (const [worker, state] of this.workers) {
      if (id !== undefined && id !== state.id) continue;
      this.workers.delete(worker);
      worker.kill("SIGKILL");
    }
  }

  private async run(id: string, event: unknown): Promise<Outcome> {
    const all = [...this.workers];
    if (all.filter(([, { isBusy }]) => isBusy).length >= CONCURRENCY_LIMIT) return { throttled: true };
    const worker = all.find(([, state]) => state.id === id && !state.isBusy)?.[0] ?? this.start(id);
    const state = { id, isBusy: true };
    this.workers.set(worker, state);
    const milliseconds = this.deployment.properties(id).Timeout * 1000;

    const outcome = await new Promise<Outcome>((resolve) => {
      const settle = (result: Outcome) => {
        clearTimeout(timer);
        worker.off("message", settle).off("exit", onExit);
        resolve(result);
      };
      const onExit = () => settle({ error: { errorType: "Runtime.ExitError", errorMessage: "Runtime exited" } });
      const timer = setTimeout(() => {
        this.workers.delete(worker);
        worker.kill("SIGKILL");
        settle({ error: { errorType: "Sandbox.Timedout", errorMessage: "Task timed out" } });
      }, milliseconds);
      worker.on("message", settle).on("exit", onExit);
      worker.send({ event, deadline: Date.now() + milliseconds }, () => {});
    });
    state.isBusy = false;
    return outcome;
  }

  private start(id: string): ChildProcess {
    const { Handler, Environment, MemorySize } = this.deployment.properties(id);
    const worker = fork(WORKER, [Handler], {
      cwd: this.unpack(id),
      // The access key tells the proxy which function is calling.
      env: { ...this.environment, ...Environment.Variables, AWS_ACCESS_KEY_ID: id },
      execArgv: [`--max-old-space-size=${MemorySize}`],
      silent: true,
    });
    for (const stream of [worker.stdout, worker.stderr]) stream?.on("data", (chunk) => this.onLog?.(String(chunk)));
    return worker.on("exit", () => this.workers.delete(worker));
  }

  /** Lambda finds a layer's packages through NODE_PATH, where plain Node looks only in the folders above. */
  private unpack(id: string): string {
    const root = join(this.deployment.folder, "functions", id);
    const task = join(root, "task");
    if (existsSync(task)) return task;
    cpSync(this.deployment.assetOf(id), task, { recursive: true });
    const layer = this.deployment.layerOf(id);
    if (layer) symlinkSync(join(this.deployment.assetOf(layer), "nodejs/node_modules"), join(root, "node_modules"));
    return task;
  }
}
