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
