/** A well-mixed signed 32-bit hash. Shipped weights and stored models hold these values, so they must never change. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return scramble(hash);
}

/** The hash of an ordered pair of hashes or small numbers. */
export function hashPair(first: number, second: number): number {
  return scramble((Math.imul(first, 0x9e3779b1) + second) | 0);
}

function scramble(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const remixed = Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b);
  return remixed ^ (remixed >>> 16);
}
