import type { Workspace } from "./workspace.ts";

export interface TurnTask {
  runId: string;
  /** How long a turn may go on starting steps. It picks where to pause, never where to stop. */
  budgetSeconds: number;
}

/** A computation that can be saved after any step. */
export interface Loop<Checkpoint, Outcome> {
  /** Says whether that was the last step. */
  step(): boolean | Promise<boolean>;
  checkpoint(): Checkpoint;
  finish(): Outcome | Promise<Outcome>;
}

/** Takes one step or more, from the stage's checkpoint, and then saves a new one or the outcome. */
export async function takeTurn<Checkpoint, Outcome>(
  workspace: Workspace,
  stage: string,
  budgetSeconds: number,
  resume: (checkpoint: Checkpoint | undefined) => Promise<Loop<Checkpoint, Outcome>>,
): Promise<{ done: boolean }> {
  const deadline = performance.now() + budgetSeconds * 1000;
  if ((await workspace.countDone(stage)) > 0) return { done: true };
  const loop = await resume(await workspace.find<Checkpoint>(`checkpoints/${stage}`));
  while (!(await loop.step())) {
    if (performance.now() < deadline) continue;
    await workspace.put(`checkpoints/${stage}`, loop.checkpoint());
    return { done: false };
  }
  await workspace.once(stage, 0, async () => loop.finish());
  return { done: true };
}
