/** Sums over every labelling of a sequence. Each position is scaled to sum to one, so no length underflows. */
export class ForwardBackward {
  /** After `run`: P(label at position), at `position * labelCount + label`. */
  readonly marginals: Float64Array;
  /** After `run`: the expected number of each transition. */
  readonly expectedTransitions: Float64Array;
  private readonly labelCount: number;
  private readonly transitionFactors: Float64Array;
  /** Each position's exp(score), scaled as its forward values are. */
  private readonly factors: Float64Array;
  private readonly backward: Float64Array;
  private readonly ahead: Float64Array;

  constructor(labelCount: number, longest: number) {
    this.labelCount = labelCount;
    this.transitionFactors = new Float64Array(labelCount ** 2);
    this.expectedTransitions = new Float64Array(labelCount ** 2);
    this.marginals = new Float64Array(longest * labelCount);
    this.factors = new Float64Array(longest * labelCount);
    this.backward = new Float64Array(labelCount);
    this.ahead = new Float64Array(labelCount);
  }

  /** Returns the log of the partition function. */
  run(transitions: Float64Array, scores: Float64Array, length: number): number {
    for (let transition = 0; length > 1 && transition < transitions.length; transition++) {
      this.transitionFactors[transition] = Math.exp(transitions[transition]);
    }
    this.expectedTransitions.fill(0);
    const logPartition = this.goForward(scores, length);
    this.goBackward(length);
    return logPartition;
  }

  private goForward(scores: Float64Array, length: number): number {
    const { labelCount, transitionFactors, factors, marginals: forward } = this;
    let logPartition = 0;
    for (let row = 0; row < length * labelCount; row += labelCount) {
      let highest = scores[row];
      for (let label = 1; label < labelCount; label++) if (scores[row + label] > highest) highest = scores[row + label];
      let total = 0;
      for (let label = 0; label < labelCount; label++) {
        let arriving = row === 0 ? 1 : 0;
        for (let previous = 0; row > 0 && previous < labelCount; previous++) {
          arriving += forward[row - labelCount + previous] * transitionFactors[previous * labelCount + label];
        }
        const factor = Math.exp(scores[row + label] - highest);
        factors[row + label] = factor;
        forward[row + label] = arriving * factor;
        total += arriving * factor;
      }
      const scale = 1 / total;
      for (let label = 0; label < labelCount; label++) {
        forward[row + label] *= scale;
        factors[row + label] *= scale;
      }
      logPartition += highest + Math.log(total);
    }
    return logPartition;
  }

  /** Turns the forward values into marginals, in place. */
  private goBackward(length: number): void {
    const { labelCount, transitionFactors, factors, marginals, expectedTransitions, backward, ahead } = this;
    for (let label = 0; label < labelCount; label++) backward[label] = 1;
    for (let row = (length - 2) * labelCount; row >= 0; row -= labelCount) {
      for (let next = 0; next < labelCount; next++) ahead[next] = backward[next] * factors[row + labelCount + next];
      for (let label = 0; label < labelCount; label++) {
        const forward = marginals[row + label];
        let leaving = 0;
        for (let next = 0; next < labelCount; next++) {
          const onward = transitionFactors[label * labelCount + next] * ahead[next];
          expectedTransitions[label * labelCount + next] += forward * onward;
          leaving += onward;
        }
        backward[label] = leaving;
        marginals[row + label] = forward * leaving;
      }
    }
  }
}
