import { DateTime, IANAZone } from "luxon";
import { InputError } from "../errors.ts";
import type { Ledger } from "./ledger.ts";
import type { PeriodUnit } from "./period-units.ts";

export interface Period {
  /** "2027-01-02T09:00Z", "2027-01-02", "2026-W53", "all" or "undated". */
  name: string;
  /** Epoch milliseconds; absent for "all" and "undated". */
  start?: number;
  /** Whether the data begins or ends within it. */
  partial: boolean;
}

export function checkTimeZone(zone: string): void {
  if (!IANAZone.isValidZone(zone)) throw new InputError(`"${zone}" is no time zone: use a name such as Europe/Paris.`);
}

const NAMES = {
  hour: (start: DateTime) => start.toISO({ suppressSeconds: true, suppressMilliseconds: true }) as string,
  day: (start: DateTime) => start.toISODate() as string,
  week: (start: DateTime) => (start.toISOWeekDate() as string).slice(0, -2),
};
/** Data that reaches this near to a period's edge covers it. A date with no time of day covers its whole day. */
const SLACK = { hour: 900_000, day: 3_600_000, week: 86_400_000 };

/** The periods that hold any row, in order with the undated last, and each row's place among them. */
export function assignPeriods(
  ledger: Ledger,
  by: PeriodUnit,
  zone: string,
): { periods: Period[]; periodOfRow: Int32Array } {
  const periodOfRow = new Int32Array(ledger.rowCount);
  if (by === "all") return { periods: [{ name: "all", partial: false }], periodOfRow };

  const times = Float64Array.from(periodOfRow, (_, row) => ledger.timeOf(row));
  const dated = periodOfRow.map((_, row) => row).filter((row) => !Number.isNaN(times[row]));
  dated.sort((first, second) => times[first] - times[second]);
  const periods: Period[] = [];
  let end = -Infinity;
  let hasTimesOfDay = false;
  periodOfRow.fill(-1);
  for (const row of dated) {
    if (times[row] >= end) {
      const time = DateTime.fromMillis(times[row], { zone: zone === "UTC" ? "utc" : zone });
      const start = time.startOf(by);
      end = time.endOf(by).toMillis() + 1;
      periods.push({ name: NAMES[by](start), start: start.toMillis(), partial: false });
    }
    hasTimesOfDay ||= times[row] !== periods[periods.length - 1].start;
    periodOfRow[row] = periods.length - 1;
  }

  if (periods.length > 0 && (hasTimesOfDay || by === "week")) {
    const [first, last] = [periods[0], periods[periods.length - 1]];
    first.partial = times[dated[0]] - (first.start as number) >= SLACK[by];
    last.partial ||= end - times[dated[dated.length - 1]] > SLACK[by];
  }
  if (dated.length < ledger.rowCount) {
    const undated = periods.push({ name: "undated", partial: false }) - 1;
    for (let row = 0; row < periodOfRow.length; row++) if (periodOfRow[row] < 0) periodOfRow[row] = undated;
  }
  return { periods, periodOfRow };
}
