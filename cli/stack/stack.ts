import {
  DescribeExecutionCommand,
  type ExecutionStatus,
  ListExecutionsCommand,
  SFNClient,
  StopExecutionCommand,
} from "@aws-sdk/client-sfn";
import { InputError } from "../../layers/core/errors.ts";
import { clientSettings, hasName } from "../../layers/storage/aws/client.ts";
import { ExecutionNotes } from "../../layers/storage/aws/executions.ts";
import { awsPorts } from "../../layers/storage/aws/index.ts";
import { startExecution } from "../../layers/storage/aws/machines.ts";
import type { StackOutputs } from "../../layers/storage/aws/outputs.ts";
import { findStack } from "../../layers/storage/aws/stack.ts";
import type { Ports } from "../../layers/storage/ports.ts";
import packageJson from "../../package.json" with { type: "json" };

export const KINDS = ["train", "score", "crawl"] as const;
export type Kind = (typeof KINDS)[number];

/** One try at a run. Its name is KIND-RUN_ID-TRY. */
export interface Execution {
  name: string;
  kind: Kind;
  runId: string;
  status: "running" | "done" | "failed" | "stopped";
  startedAt: Date;
  /** What Step Functions itself says of a failure. */
  cause?: string;
}

const NAME = /^(train|score|crawl)-(\w+)-\d+$/;
const STATUSES: Partial<Record<ExecutionStatus, Execution["status"]>> = {
  RUNNING: "running",
  SUCCEEDED: "done",
  ABORTED: "stopped",
};
const MOST_LISTED = 100;

/** A deployed stack: its store, and the executions of its state machines. */
export class Stack {
  readonly ports: Ports;
  private readonly client = new SFNClient(clientSettings());

  private constructor(
    readonly name: string,
    readonly outputs: StackOutputs,
  ) {
    this.ports = awsPorts(outputs);
  }

  static async open(name: string): Promise<Stack> {
    return new Stack(name, await findStack(name));
  }

  /** A run's intermediates are only ever read by the version that wrote them. */
  requireSameVersion(): void {
    if (this.outputs.version === packageJson.version) return;
    throw new InputError(
      `The stack "${this.name}" runs opinionrank ${this.outputs.version}, and this is ${packageJson.version}: deploy it again, or use that version.`,
    );
  }

  notes(execution: string): ExecutionNotes {
    return new ExecutionNotes(this.ports.objects, execution);
  }

  async find(name: string): Promise<Execution | undefined> {
    if (!NAME.test(name)) return undefined;
    try {
      return toExecution(await this.client.send(new DescribeExecutionCommand({ executionArn: this.arnOf(name) })));
    } catch (error) {
      if (hasName(error, "ExecutionDoesNotExist")) return undefined;
      throw error;
    }
  }

  /** The latest executions, newest first. */
  async list(): Promise<Execution[]> {
    const pages = KINDS.map((kind) =>
      this.client.send(new ListExecutionsCommand({ stateMachineArn: this.machineOf(kind), maxResults: MOST_LISTED })),
    );
    return (await Promise.all(pages))
      .flatMap(({ executions = [] }) => executions.filter(({ name = "" }) => NAME.test(name)).map(toExecution))
      .sort((first, second) => second.startedAt.getTime() - first.startedAt.getTime());
  }

  /** The run's execution that is under way, or else the name for its next. Two who ask at once get the same name. */
  async nextTry(kind: Kind, runId: string): Promise<{ name: string; isRunning: boolean }> {
    for (let count = 1; ; count++) {
      const name = `${kind}-${runId}-${count}`;
      const execution = await this.find(name);
      if (!execution || execution.status === "running") return { name, isRunning: execution !== undefined };
    }
  }

  start(name: string, input: object): Promise<void> {
    return startExecution(this.machineOf(kindOf(name)), name, input);
  }

  async stop(name: string): Promise<void> {
    await this.client.send(new StopExecutionCommand({ executionArn: this.arnOf(name) }));
  }

  private machineOf(kind: Kind): string {
    const { trainingMachine, scoringMachine, crawlingMachine } = this.outputs;
    return { train: trainingMachine, score: scoringMachine, crawl: crawlingMachine }[kind];
  }

  private arnOf(name: string): string {
    return `${this.machineOf(kindOf(name)).replace(":stateMachine:", ":execution:")}:${name}`;
  }
}

const kindOf = (name: string) => name.split("-")[0] as Kind;

function toExecution(found: { name?: string; status?: ExecutionStatus; startDate?: Date; cause?: string }): Execution {
  const { name, status, startDate, cause } = found as Required<typeof found>;
  const runId = name.split("-")[1];
  return { name, kind: kindOf(name), runId, status: STATUSES[status] ?? "failed", startedAt: startDate, cause };
}
