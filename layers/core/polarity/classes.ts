/** What training knows of a document. */
export const Class = { NEGATIVE: 0, POSITIVE: 1, NEUTRAL: 2, UNLABELLED: 3 } as const;
export const CLASS_COUNT = 4;

/** Domains are numbered from 1. */
export const NO_DOMAIN = 0;
export const MAX_DOMAINS = 1000;

export function classOf(label: "positive" | "negative" | "neutral" | undefined): number {
  if (label === undefined) return Class.UNLABELLED;
  return label === "neutral" ? Class.NEUTRAL : label === "positive" ? Class.POSITIVE : Class.NEGATIVE;
}

export function signOf(documentClass: number): -1 | 0 | 1 {
  return documentClass === Class.POSITIVE ? 1 : documentClass === Class.NEGATIVE ? -1 : 0;
}
