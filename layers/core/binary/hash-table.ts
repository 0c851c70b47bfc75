/**
 * A read-only map from well-mixed 32-bit hashes to a few integers, as one Int32Array that can be stored as it is.
 * Each slot is the key and then its values, so a look-up touches one cache line. Key 0 marks an empty slot.
 * Keys lie in ascending unsigned order, so a search for an absent key ends early even in a nearly full table.
 */
export interface HashTable {
  slots: Int32Array;
  /** Integers in each slot, the key included. */
  stride: number;
  /** A key's home slot is below this number; overflow runs on past it. */
  homeCount: number;
}

export const NOT_FOUND = -1;

/** Builds a table from distinct keys and, for each further integer of a slot, a column of values. */
export function buildHashTable(keys: ArrayLike<number>, columns: ArrayLike<number>[], load = 0.5): HashTable {
  const stride = columns.length + 1;
  const homeCount = Math.ceil(keys.length / load) + 1;
  const slots = new Int32Array((homeCount + keys.length + 1) * stride);
  let usedLength = homeCount * stride;
  for (let entry = 0; entry < keys.length; entry++) {
    if (keys[entry] === 0) continue;
    let position = homeSlot(keys[entry], homeCount) * stride;
    while (slots[position] !== 0 && slots[position] >>> 0 < keys[entry] >>> 0) position += stride;
    let gap = position;
    while (slots[gap] !== 0) gap += stride;
    for (let moved = gap - 1; moved >= position; moved--) slots[moved + stride] = slots[moved];
    slots[position] = keys[entry];
    for (let column = 0; column < columns.length; column++) slots[position + 1 + column] = columns[column][entry];
    usedLength = Math.max(usedLength, gap + stride);
  }
  // One empty slot at the end stops every search.
  return { slots: slots.slice(0, usedLength + stride), stride, homeCount };
}

/** The position in `table.slots` of the key's first value, or NOT_FOUND. */
export function findValues({ slots, stride, homeCount }: HashTable, key: number): number {
  for (let position = homeSlot(key, homeCount) * stride; ; position += stride) {
    const stored = slots[position] | 0;
    if (stored === 0 || stored >>> 0 > key >>> 0) return NOT_FOUND;
    if (stored === key) return position + 1;
  }
}

/** The key's first value, or `fallback`. */
export function lookUp(table: HashTable, key: number, fallback = 0): number {
  const position = findValues(table, key);
  return position === NOT_FOUND ? fallback : table.slots[position];
}

function homeSlot(key: number, homeCount: number): number {
  return ((key >>> 0) * homeCount * 2 ** -32) | 0;
}
