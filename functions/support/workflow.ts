import { MetricUnit } from "@aws-lambda-powertools/metrics";
import { ExecutionNotes } from "../../layers/storage/aws/executions.ts";
import type { Ports } from "../../layers/storage/ports.ts";
import { type CaughtError, hideMessage, recordCause } from "./causes.ts";
import { ports } from "./environment.ts";
import { loggable, logger, metrics } from "./telemetry.ts";

/** What infra/workflow.ts sends. A Map adds `index`, a loop `budgetSeconds`, and a Catch `error`. */
interface WorkflowEvent {
  stage: string;
  runId: string;
  execution: string;
  index: number;
  budgetSeconds: number;
  error: CaughtError;
}

/** `holder` is the execution's name. The stage `fail` is told the cause. */
type Task = WorkflowEvent & { holder: string; cause: string; isInputError: boolean };
type Stage = (ports: Ports, task: Task) => Promise<unknown>;

const NO_CAUSE = { message: "", isInputError: false };

/** A handler that runs one stage a call. Their outputs enter the execution's history, so must hold no user text. */
export function workflowHandler(ownStages: Record<string, Stage>) {
  const nothingMore: Stage = async () => {};
  const stages: typeof ownStages = { recordCause: nothingMore, fail: nothingMore, ...ownStages };
  return async (event: WorkflowEvent): Promise<unknown> => {
    const { stage, runId, execution, index } = event;
    const notes = new ExecutionNotes(ports.objects, execution);
    const started = performance.now();
    metrics.addDimension("stage", stage);
    try {
      const { message: cause, isInputError } = event.error ? await recordCause(notes, event.error) : NO_CAUSE;
      const task = { ...event, holder: execution, cause, isInputError };
      const output = await stages[stage](ports, task);
      logger.info("A stage finished.", { stage, runId, execution, index });
      return output ?? {};
    } catch (error) {
      logger.error("A stage failed.", { stage, runId, execution, index, ...loggable(error) });
      metrics.addMetric("StageErrors", MetricUnit.Count, 1);
      const place = index === undefined ? stage : `${stage}-${index}`;
      throw await hideMessage(notes, place, error);
    } finally {
      metrics.addMetric("StageSeconds", MetricUnit.Seconds, (performance.now() - started) / 1000);
      metrics.publishStoredMetrics();
    }
  };
}

/** Writes the items for a Map that runs `count` times, and gives their key. */
export function itemList({ execution }: Task, count: number): Promise<string> {
  const items = Array.from({ length: count }, (_, index) => ({ index }));
  return new ExecutionNotes(ports.objects, execution).write(`items/${count}`, items);
}

/** The same stage, with its output put where the command looks for the run's result. */
export function keepingResult(stage: Stage): Stage {
  return async (ports, task) => ({
    result: await new ExecutionNotes(ports.objects, task.execution).write("result", await stage(ports, task)),
  });
}
