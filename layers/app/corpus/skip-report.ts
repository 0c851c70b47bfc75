import { counted } from "../../core/wording.ts";
import type { Place } from "./document.ts";

const PLACES_SHOWN = 10;

/** The rows that were skipped for one reason, and where the first few are. */
export interface SkipReason {
  problem: string;
  count: number;
  places: Place[];
}

const isBefore = (first: Place, second: Place) =>
  first.file === second.file ? first.line < second.line : first.file < second.file;

/** Counts skipped rows by reason, and keeps the first places of each, in whatever order they come. */
export class SkipReport {
  count = 0;
  readonly #reasons = new Map<string, SkipReason>();

  /** Joins reports that were made apart. */
  constructor(parts: SkipReason[][] = []) {
    for (const { problem, count, places } of parts.flat()) {
      for (const [index, place] of places.entries()) this.add({ ...place, problem }, index === 0 ? count : 0);
    }
  }

  add({ problem, file, line }: Place & { problem: string }, rows = 1): void {
    const reason = this.#reasons.get(problem) ?? { problem, count: 0, places: [] };
    this.#reasons.set(problem, reason);
    const place = { file, line };
    reason.places.splice(reason.places.findLastIndex((known) => isBefore(known, place)) + 1, 0, place);
    reason.places.splice(PLACES_SHOWN);
    reason.count += rows;
    this.count += rows;
  }

  toJSON(): SkipReason[] {
    return [...this.#reasons.values()];
  }

  /** One line a reason: "Skipped 2 rows (no text): reviews.csv line 4, line 9." */
  lines(verb = "Skipped"): string[] {
    return this.toJSON().map(({ problem, count, places }) => {
      const shown = places.map(
        ({ file, line }, index) =>
          `${file === places[index - 1]?.file ? "" : `${file === "-" ? "standard input" : file} `}line ${line}`,
      );
      return `${verb} ${counted(count, "row")} (${problem}): ${shown.join(", ")}${count > places.length ? ", …" : "."}`;
    });
  }
}
