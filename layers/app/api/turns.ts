import { setImmediate } from "node:timers/promises";

const TURN_MILLISECONDS = 4;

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
