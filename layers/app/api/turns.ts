import { setImmediate } from "node:timers/promises";

const TURN_MILLISECONDS = 4;

let sharedTurn: Promise<void> | undefined;

/**
 * Waits until the requests that have arrived are all read. They then go through each step together, so that the
 * network's code does not push the model out of the processor's caches between one text and the next.
 */
export function joinTurn(): Promise<void> {
  sharedTurn ??= setImmediate().then(() => {
    sharedTurn = undefined;
  });
  return sharedTurn;
}

/** Maps in short turns, between which other callers are answered. */
export async function mapInTurns<Item, Output>(
  items: Item[],
  work: (item: Item, index: number) => Output,
): Promise<Output[]> {
  const outputs: Output[] = [];
  let turnStart = performance.now();
  for (const item of items) {
    if (performance.now() - turnStart > TURN_MILLISECONDS) {
      await setImmediate();
      turnStart = performance.now();
    }
    outputs.push(work(item, outputs.length));
  }
  return outputs;
}
