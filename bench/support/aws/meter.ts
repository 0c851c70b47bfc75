import type { Reply } from "../../../scripts/stack/http.ts";
import type { LocalStack } from "../../../scripts/stack/index.ts";
import type { AwsCall } from "../../../scripts/stack/proxy.ts";

export const NO_USAGE = {
  tasks: 0,
  cpuSeconds: 0,
  s3Reads: 0,
  /** Listings cost as much as writes. */
  s3Writes: 0,
  bytesRead: 0,
  bytesWritten: 0,
  tableCalls: 0,
  readUnits: 0,
  writeUnits: 0,
};

/** What the tasks of one stage used between them. */
export type Usage = typeof NO_USAGE;

export interface StageUsage {
  stage: string;
  memoryMegabytes: number;
  peakMegabytes: number;
  usage: Usage;
}

/** Counts what the functions of a stack on moto use during `work`, stage by stage. */
export async function meter(stack: LocalStack, work: () => Promise<unknown>): Promise<StageUsage[]> {
  const { lambda, proxy, deployment } = stack as Required<LocalStack>;
  const functions = deployment.idsOf("AWS::Lambda::Function");
  const stages: StageUsage[] = [];
  lambda.intercept = async ({ id, event }, run) => {
    if (stages.at(-1)?.stage !== event.stage) {
      // Each stage starts cold, so that its peak of memory is its own.
      lambda.kill();
      const memoryMegabytes = deployment.properties(id).MemorySize;
      stages.push({ stage: event.stage, memoryMegabytes, peakMegabytes: 0, usage: { ...NO_USAGE } });
    }
    const current = stages[stages.length - 1];
    const outcome = await run(event);
    current.usage.tasks++;
    current.usage.cpuSeconds += outcome.cpuSeconds ?? 0;
    current.peakMegabytes = Math.max(current.peakMegabytes, outcome.peakMegabytes ?? 0);
    return outcome;
  };
  proxy.observe = (call, reply) =>
    functions.includes(call.caller) && count(stages[stages.length - 1].usage, call, reply);
  await work();
  lambda.intercept = proxy.observe = undefined;
  return stages;
}

function count(usage: Usage, { service, operation, method, url, body }: AwsCall, reply: Reply): void {
  if (service === "s3") {
    usage[method === "GET" && !url.includes("list-type") ? "s3Reads" : "s3Writes"]++;
    usage.bytesRead += reply.body.length;
    usage.bytesWritten += body.length;
  } else if (service === "dynamodb") {
    // Values travel as Base64, and each item is rounded up to a whole unit.
    const units = (json: { length: number }, unitBytes: number) => Math.ceil((0.75 * json.length) / unitBytes);
    const items = body.toString().match(/"pk"/g)?.length ?? 0;
    usage.tableCalls++;
    if (operation === "GetItem" || operation === "Query") usage.readUnits += units(reply.body, 4096);
    // A delete costs what writing the item did, and each run's items are deleted once.
    else usage.writeUnits += 2 * (units(body, 1024) + items);
  }
}
