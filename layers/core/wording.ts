/** "12,345". Intl would cost a short command some 20 ms to load. */
export function formatCount(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 row", "12,345 rows". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}

export function formatPercent(share: number, digits = 1): string {
  return `${(share * 100).toFixed(digits)}%`;
}

/** "+0.91". */
export function formatSigned(value: number): string {
  return `${value <= -0.005 ? "-" : "+"}${Math.abs(value).toFixed(2)}`;
}
