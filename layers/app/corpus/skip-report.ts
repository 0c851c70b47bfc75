import { counted } from "../../core/wording.ts";
import type { Place } from "./document.ts";

const PLACES_SHOWN = 5;

/** Counts skipped rows by reason, and keeps the first places of each. */
export class SkipReport {
  count = 0;
  readonly #reasons = new Map<string, { count: number; places: Place[] }>();

  add({ problem, file, line }: Place & { problem: string }): void {
    const reason = this.#reasons.get(problem) ?? { count: 0, places: [] };
    this.#reasons.set(problem, reason);
    if (reason.count++ < PLACES_SHOWN) reason.places.push({ file, line });
    this.count++;
  }

  /** One line a reason: "Skipped 2 rows (no text): reviews.csv line 4, line 9." */
  lines(verb = "Skipped"): string[] {
    return [...this.#reasons].map(([problem, { count, places }]) => {
      const shown = places.map(
        ({ file, line }, index) =>
          `${file === places[index - 1]?.file ? "" : `${file === "-" ? "standard input" : file} `}line ${line}`,
      );
      return `${verb} ${counted(count, "row")} (${problem}): ${shown.join(", ")}${count > places.length ? ", …" : "."}`;
    });
  }
}
