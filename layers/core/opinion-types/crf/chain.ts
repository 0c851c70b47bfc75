/** The features that are present at each position of one sequence. */
export interface Sequence {
  /** Where each position's features begin, then their total. */
  starts: Int32Array;
  features: Int32Array;
}

/** The weights of a linear-chain conditional random field. */
export interface Crf {
  labelCount: number;
  /** At `previous * labelCount + label`. */
  transitions: Float64Array;
  /** At `feature * labelCount + label`. */
  emissions: Float64Array;
}

export const lengthOf = (sequence: Sequence) => sequence.starts.length - 1;

/** Writes the summed weights of each position's features, at `position * labelCount + label`. */
export function scorePositions({ labelCount, emissions }: Crf, { starts, features }: Sequence, scores: Float64Array) {
  for (let position = 0; position < starts.length - 1; position++) {
    const row = position * labelCount;
    const end = starts[position + 1];
    for (let label = 0; label < labelCount; label++) scores[row + label] = 0;
    let entry = starts[position];
    // Four features a pass, as a loop over so few labels is mostly overhead.
    for (; entry + 4 <= end; entry += 4) {
      const first = features[entry] * labelCount;
      const second = features[entry + 1] * labelCount;
      const third = features[entry + 2] * labelCount;
      const fourth = features[entry + 3] * labelCount;
      for (let label = 0; label < labelCount; label++) {
        scores[row + label] +=
          emissions[first + label] + emissions[second + label] + (emissions[third + label] + emissions[fourth + label]);
      }
    }
    for (; entry < end; entry++) {
      const only = features[entry] * labelCount;
      for (let label = 0; label < labelCount; label++) scores[row + label] += emissions[only + label];
    }
  }
}

/** The Viterbi algorithm: the most probable labels of a whole sequence. */
export function bestPath({ labelCount, transitions }: Crf, scores: Float64Array): Int32Array {
  const path = new Int32Array(scores.length / labelCount);
  const best = scores.slice();
  const cameFrom = new Int32Array(scores.length);
  for (let row = labelCount; row < scores.length; row += labelCount) {
    for (let label = 0; label < labelCount; label++) {
      let highest = -Infinity;
      for (let previous = 0; previous < labelCount; previous++) {
        const score = best[row - labelCount + previous] + transitions[previous * labelCount + label];
        if (score <= highest) continue;
        highest = score;
        cameFrom[row + label] = previous;
      }
      best[row + label] += highest;
    }
  }
  const lastRow = best.subarray(scores.length - labelCount);
  let label = lastRow.indexOf(Math.max(...lastRow));
  for (let position = path.length - 1; position >= 0; position--) {
    path[position] = label;
    label = cameFrom[position * labelCount + label];
  }
  return path;
}
