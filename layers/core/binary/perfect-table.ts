/**
 * A read-only map from well-mixed 32-bit hashes to a few integers, for look-ups by the hundred. Each key has one
 * possible slot (by "hash and displace"), so a look-up has no branch to mispredict and its cache miss overlaps the next.
 * It takes longer to build than a HashTable.
 */
export interface PerfectTable {
  /** For each group of keys, the salt that sends them all to slots of their own. */
  salts: Uint16Array;
  /** Each slot is a key and then its values. The first slot holds zeros, which are the values of every absent key. */
  slots: Int32Array;
  stride: number;
}

const KEYS_A_GROUP = 3;
const LOAD = 0.9;
const SALT_COUNT = 2 ** 16;

const scaled = (hash: number, count: number) => ((hash >>> 0) * count * 2 ** -32) | 0;
const slotOf = (key: number, salt: number, slotCount: number) =>
  1 + scaled(Math.imul(key ^ Math.imul(salt, 0x85ebca6b), 0x9e3779b1), slotCount);

/** `columns` holds, for each further integer of a slot, a value for each key. Of equal keys the first is kept. */
export function buildPerfectTable(keys: ArrayLike<number>, columns: ArrayLike<number>[]): PerfectTable {
  const stride = columns.length + 1;
  const slotCount = Math.ceil(keys.length / LOAD) + 16;
  const salts = new Uint16Array(Math.ceil(keys.length / KEYS_A_GROUP) + 1);
  const slots = new Int32Array((slotCount + 1) * stride);
  const isTaken = new Uint8Array(slotCount + 1);
  const { firstOfGroup, nextInGroup, sizes } = group(keys, salts.length);

  const fits = (first: number, salt: number) => {
    for (let entry = first; entry >= 0; entry = nextInGroup[entry]) {
      const slot = slotOf(keys[entry], salt, slotCount);
      if (isTaken[slot]) {
        for (let undone = first; undone !== entry; undone = nextInGroup[undone])
          isTaken[slotOf(keys[undone], salt, slotCount)] = 0;
        return false;
      }
      isTaken[slot] = 1;
    }
    return true;
  };

  // The large groups go first, while there is most room.
  for (let size = sizes.reduce((largest, each) => Math.max(largest, each)); size > 0; size--) {
    for (let index = 0; index < salts.length; index++) {
      if (sizes[index] !== size) continue;
      let salt = 0;
      while (!fits(firstOfGroup[index], salt))
        if (++salt === SALT_COUNT) throw new Error("The keys are not well mixed.");
      salts[index] = salt;
      for (let entry = firstOfGroup[index]; entry >= 0; entry = nextInGroup[entry]) {
        const position = slotOf(keys[entry], salt, slotCount) * stride;
        slots[position] = keys[entry];
        for (let column = 0; column < columns.length; column++) slots[position + 1 + column] = columns[column][entry];
      }
    }
  }
  return { salts, slots, stride };
}

/** Each group's distinct keys as a linked list, which -1 ends. */
function group(keys: ArrayLike<number>, groupCount: number) {
  const [firstOfGroup, nextInGroup] = [new Int32Array(groupCount).fill(-1), new Int32Array(keys.length)];
  const sizes = new Int32Array(groupCount);
  for (let entry = 0; entry < keys.length; entry++) {
    const index = scaled(keys[entry], groupCount);
    let equal = firstOfGroup[index];
    while (equal >= 0 && keys[equal] !== keys[entry]) equal = nextInGroup[equal];
    if (equal >= 0) continue;
    nextInGroup[entry] = firstOfGroup[index];
    firstOfGroup[index] = entry;
    sizes[index]++;
  }
  return { firstOfGroup, nextInGroup, sizes };
}

/** Fills `positions` with the place in `table.slots` of each key's first value. */
export function findAll({ salts, slots, stride }: PerfectTable, keys: Int32Array, positions: Int32Array): void {
  const slotCount = slots.length / stride - 1;
  const groupCount = salts.length;
  for (let at = 0; at < keys.length; at++) {
    positions[at] = slotOf(keys[at], salts[scaled(keys[at], groupCount)], slotCount) * stride;
  }
  for (let at = 0; at < keys.length; at++) {
    const difference = slots[positions[at]] ^ keys[at];
    // All ones where the keys are equal, and otherwise zero.
    const mask = ~((difference | (~difference + 1)) >> 31);
    positions[at] = (positions[at] & mask) + 1;
  }
}
