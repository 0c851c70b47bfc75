import { DescribeExecutionCommand, SFNClient } from "@aws-sdk/client-sfn";
import { afterAll, beforeAll, vi } from "vitest";
import { chooseEmulator, NO_EMULATOR, startEmulator } from "../../scripts/stack/emulator.ts";
import { startStack } from "../../scripts/stack/index.ts";

export const emulatorKind = chooseEmulator();
/** Faults are injected, and calls recorded, by the proxy and the Lambda host that only moto has. */
export const isMoto = emulatorKind === "moto";

if (!emulatorKind) process.stderr.write(`\nThe tests that need AWS are SKIPPED. ${NO_EMULATOR}\n`);

/** Runs what `start` gives for the tests of one `describe`, and points this process and its children at it. */
function during(start) {
  const running = {};
  beforeAll(async () => {
    Object.assign(running, await start());
    for (const [name, value] of Object.entries(running.environment)) vi.stubEnv(name, value);
  });
  afterAll(() => running.stop?.());
  return running;
}

/** An `Emulator`, from the first test on. */
export const useEmulator = () => during(() => startEmulator(emulatorKind));

/** A `LocalStack`, from the first test on. */
export const useStack = (name, context) => during(() => startStack(emulatorKind, name, context));

/** Gives an execution's description once it has ended. */
export function waitForExecution(executionArn) {
  const ended = async () => {
    const execution = await new SFNClient().send(new DescribeExecutionCommand({ executionArn }));
    return execution.status !== "RUNNING" && execution;
  };
  return vi.waitUntil(ended, { timeout: 100_000, interval: 300 });
}

/** Holds back the calls of one stage until `release()`. `reached` resolves with the first of them. */
export function holdStage(stack, stage) {
  const hold = {};
  const released = new Promise((resolve) => Object.assign(hold, { release: resolve }));
  hold.reached = new Promise((reach) => {
    stack.lambda.intercept = async ({ event }, run) => {
      if (event.stage === stage) {
        reach(event);
        await released;
      }
      return run(event);
    };
  });
  return hold;
}
