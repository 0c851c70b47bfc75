/** A growing Int32Array, for hot loops that would otherwise allocate. Only `values[0..length)` is meaningful. */
export class IntList {
  values: Int32Array;
  length = 0;

  constructor(capacity = 1024) {
    this.values = new Int32Array(capacity);
  }

  push(value: number): void {
    if (this.length === this.values.length) this.reserve(1);
    this.values[this.length++] = value;
  }

  append(values: Int32Array): void {
    this.reserve(values.length);
    this.values.set(values, this.length);
    this.length += values.length;
  }

  /** Makes room for `extra` more values. This may replace `values`. */
  reserve(extra: number): void {
    if (this.length + extra <= this.values.length) return;
    const grown = new Int32Array(Math.max(this.length + extra, this.values.length * 2));
    grown.set(this.view());
    this.values = grown;
  }

  view(): Int32Array {
    return this.values.subarray(0, this.length);
  }
}
