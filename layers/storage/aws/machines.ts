import { SFNClient, StartExecutionCommand } from "@aws-sdk/client-sfn";
import { clientSettings, hasName } from "./client.ts";

/** Starting one name twice gives one execution. */
export async function startExecution(stateMachineArn: string, name: string, input: object): Promise<void> {
  const command = new StartExecutionCommand({ stateMachineArn, name, input: JSON.stringify(input) });
  await new SFNClient(clientSettings()).send(command).catch((error) => {
    if (!hasName(error, "ExecutionAlreadyExists")) throw error;
  });
}
