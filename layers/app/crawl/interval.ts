import { InputError } from "../../core/errors.ts";

const UNIT_SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400, w: 604_800 };

/** The seconds in "30m", "1h" or "7d". */
export function parseInterval(interval: string): number {
  const [, count, unit] = /^([1-9]\d{0,4})([smhdw])$/.exec(interval) ?? [];
  if (!unit) throw new InputError(`"${interval}" is not an interval: write one such as 30m, 1h, 1d or 1w.`);
  return Number(count) * UNIT_SECONDS[unit];
}
