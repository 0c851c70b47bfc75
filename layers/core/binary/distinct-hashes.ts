/** Numbers well-mixed hashes in order of first sight. It is reused, so it allocates only to grow. */
export class DistinctHashes {
  hashes = new Int32Array(0);
  count = 0;
  /** Each slot holds a hash's number plus one; zero is empty. */
  private slots = new Int32Array(0);
  private mask = 0;

  /** Forgets everything, and makes room for `capacity` distinct hashes. */
  reset(capacity: number): void {
    const slotCount = 4 << (32 - Math.clz32(capacity >> 1));
    if (slotCount > this.slots.length) {
      this.slots = new Int32Array(slotCount);
      this.hashes = new Int32Array(slotCount / 2);
    }
    this.slots.fill(0, 0, slotCount);
    this.mask = slotCount - 1;
    this.count = 0;
  }

  /** The hash's number, which is new if it equals `count` as it stood before the call. */
  add(hash: number): number {
    const { slots, hashes, mask } = this;
    // The lowest bit may be a mark, and the highest ones are alike within a bucket.
    for (let slot = (hash >> 1) & mask; ; slot = (slot + 1) & mask) {
      const number = slots[slot] - 1;
      if (number < 0) {
        hashes[this.count] = hash;
        slots[slot] = ++this.count;
        return this.count - 1;
      }
      if (hashes[number] === hash) return number;
    }
  }

  view(): Int32Array {
    return this.hashes.subarray(0, this.count);
  }
}
