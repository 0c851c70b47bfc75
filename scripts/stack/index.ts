import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { answerAsGateway } from "./api-gateway.ts";
import { type Deployment, deploy } from "./deployment.ts";
import { type Emulator, type EmulatorKind, startEmulator } from "./emulator.ts";
import { serve } from "./http.ts";
import { LambdaHost } from "./lambda-host.ts";
import { fireSchedules } from "./schedules.ts";

export interface LocalStack extends Emulator {
  deployment: Deployment;
  /** Ends in a slash. */
  apiUrl: string;
  /** Only on moto. */
  lambda?: LambdaHost;
  /** Gives the ARNs of the executions that it started. */
  fireSchedules(time?: Date): Promise<string[]>;
}

/** Starts an emulator and deploys the built app into it. `context` holds the settings of infra/app.ts. */
export async function startStack(kind: EmulatorKind, name: string, context: object = {}): Promise<LocalStack> {
  const emulator = await startEmulator(kind);
  const { environment, proxy } = emulator;
  const folder = mkdtempSync(join(tmpdir(), "opinionrank-stack-"));
  const cleanUps: (() => unknown)[] = [emulator.stop, () => rmSync(folder, { recursive: true, force: true })];
  const stop = async () => {
    for (const cleanUp of cleanUps.splice(0)) await cleanUp();
  };

  try {
    const deployment = await deploy(name, { inlineLayer: kind === "localstack", ...context }, environment, folder);
    const stack = {
      ...emulator,
      deployment,
      stop,
      fireSchedules: (time = new Date()) => fireSchedules(deployment, environment, time),
    };
    const pathname = `/${deployment.apiStage}/`;
    if (!proxy) {
      const [apiId] = new URL(deployment.outputs.apiUrl).hostname.split(".");
      return { ...stack, apiUrl: `${environment.AWS_ENDPOINT_URL}/_aws/execute-api/${apiId}${pathname}` };
    }

    const lambda = new LambdaHost(deployment, environment);
    proxy.lambda = lambda;
    const gateway = await serve((request) => answerAsGateway(deployment, lambda, request));
    cleanUps.splice(1, 0, gateway.stop, () => lambda.kill());
    return { ...stack, lambda, apiUrl: `http://127.0.0.1:${gateway.port}${pathname}` };
  } catch (error) {
    await stop();
    throw error;
  }
}
