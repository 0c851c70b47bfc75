import { InputError } from "../../core/errors.ts";
import { counted, formatCount } from "../../core/wording.ts";
import type { SkipReport } from "../corpus/skip-report.ts";

/** Stops training where most of the input is unusable: what is left is unlikely to be what the user meant. */
export function requireMostlyUsable(rows: number, skipped: SkipReport): void {
  if (rows === 0) throw new InputError("The input has no rows, so there is nothing to train on.");
  if (skipped.count * 2 <= rows) return;
  const reasons = skipped
    .toJSON()
    .map(
      ({ problem, count, places: [{ file, line }] }) => `${problem}: ${formatCount(count)}, as in ${file} line ${line}`,
    );
  const finding =
    skipped.count === rows
      ? `The input has no usable text in its ${counted(rows, "row")}`
      : `${formatCount(skipped.count)} of the ${counted(rows, "row")} cannot be used`;
  throw new InputError(`${finding} (${reasons.join("; ")}), so nothing was trained.`);
}
