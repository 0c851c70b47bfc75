import { CLASS_COUNT, Class } from "../classes.ts";

/** What one head learns to tell apart. */
export interface Task {
  /** For each class: 1 for yes, -1 for no, and 0 where the head ignores it. */
  targets: readonly number[];
  /** Whether a negative and a positive opinion speak for yes (1) or for no (-1). */
  opinionSigns: readonly [number, number];
}

function targets(yes: number[], no: number[]): number[] {
  return Array.from({ length: CLASS_COUNT }, (_, each) => Number(yes.includes(each)) - Number(no.includes(each)));
}

export const POLARITY: Task = { targets: targets([Class.POSITIVE], [Class.NEGATIVE]), opinionSigns: [-1, 1] };
export const NEUTRALITY: Task = {
  targets: targets([Class.NEUTRAL], [Class.POSITIVE, Class.NEGATIVE]),
  opinionSigns: [-1, -1],
};

/** The documents on one side of a task, from CLASS_COUNT counts that start at `at`. */
export function countOnSide(task: Task, side: 1 | -1, counts: ArrayLike<number>, at = 0): number {
  let sum = 0;
  for (let each = 0; each < CLASS_COUNT; each++) if (task.targets[each] === side) sum += counts[at + each];
  return sum;
}

/** The log-odds of yes, from class counts alone. */
export function classBalance(task: Task, counts: ArrayLike<number>): number {
  return Math.log((countOnSide(task, 1, counts) + 1) / (countOnSide(task, -1, counts) + 1));
}
