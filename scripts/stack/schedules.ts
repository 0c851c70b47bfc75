import { randomUUID } from "node:crypto";
import { SFNClient, StartExecutionCommand } from "@aws-sdk/client-sfn";
import type { Deployment } from "./deployment.ts";
import { clientSettingsFor, type Environment } from "./environment.ts";

/** Does what EventBridge Scheduler would at `time` for each schedule, whose target must be a state machine. */
export function fireSchedules(deployment: Deployment, environment: Environment, time: Date): Promise<string[]> {
  const client = new SFNClient(clientSettingsFor(environment));
  return Promise.all(
    deployment.idsOf("AWS::Scheduler::Schedule").map(async (id) => {
      const { Arn, Input = "{}" } = deployment.properties(id).Target;
      const name = randomUUID();
      const input = Input.replaceAll("<aws.scheduler.scheduled-time>", time.toISOString().replace(/\.\d+/, ""));
      const command = new StartExecutionCommand({
        stateMachineArn: Arn,
        name,
        input: input.replaceAll("<aws.scheduler.execution-id>", name),
      });
      return (await client.send(command)).executionArn as string;
    }),
  );
}
