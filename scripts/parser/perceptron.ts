/** An averaged perceptron with a margin, over the kernel's hashed features. */
export class Perceptron {
  readonly scores: Int32Array;
  private readonly weights: Int32Array;
  /** Each update times the step at which it was made, from which the average follows. */
  private readonly timedUpdates: Float64Array;
  private readonly shift: number;
  private featureCount = 0;
  private step = 1;

  constructor(
    private readonly features: Uint32Array,
    rowBits: number,
    private readonly classCount: number,
    private readonly margin: number,
  ) {
    this.scores = new Int32Array(classCount);
    this.weights = new Int32Array(classCount << rowBits);
    this.timedUpdates = new Float64Array(classCount << rowBits);
    this.shift = 32 - rowBits;
  }

  score(featureCount: number): void {
    const { scores, weights, features, classCount, shift } = this;
    this.featureCount = featureCount;
    scores.fill(0);
    for (let feature = 0; feature < featureCount; feature++) {
      const row = (features[feature] >>> shift) * classCount;
      for (let choice = 0; choice < classCount; choice++) scores[choice] += weights[row + choice];
    }
  }

  /** The best class within a bit set, or -1 if that is empty. */
  best(choices: number): number {
    let best = -1;
    for (let choice = 0; choice < this.classCount; choice++) {
      if ((choices >>> choice) & 1 && (best < 0 || this.scores[choice] > this.scores[best])) best = choice;
    }
    return best;
  }

  /** Updates the weights just scored, unless a right class beats every wrong one by the margin. */
  learn(rightChoices: number, wrongChoices: number): void {
    const right = this.best(rightChoices);
    const wrong = this.best(wrongChoices);
    this.step++;
    if (wrong < 0 || this.scores[right] - this.scores[wrong] > this.margin) return;
    for (let feature = 0; feature < this.featureCount; feature++) {
      const row = (this.features[feature] >>> this.shift) * this.classCount;
      this.weights[row + right]++;
      this.weights[row + wrong]--;
      this.timedUpdates[row + right] += this.step;
      this.timedUpdates[row + wrong] -= this.step;
    }
  }

  averaged(): Float64Array {
    return this.timedUpdates.map((timed, index) => this.weights[index] - timed / this.step);
  }

  /** The averaged weights, scaled to fill a byte. */
  quantised(): Int8Array {
    const weights = this.averaged();
    const scale = 127 / weights.reduce((largest, weight) => Math.max(largest, Math.abs(weight)), 0);
    return new Int8Array(weights.map((weight) => Math.round(weight * scale)));
  }
}
