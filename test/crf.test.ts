import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bestPath, scorePositions } from "../layers/core/opinion-types/crf/chain.ts";
import { asCrf, fitCrf, penalisedLoss } from "../layers/core/opinion-types/crf/fit.ts";
import { ForwardBackward } from "../layers/core/opinion-types/crf/forward-backward.ts";
import { seededRandom } from "../layers/core/random.ts";

const FEATURES = 6;

function randomCase(seed, labelCount, lengths) {
  const random = seededRandom(seed);
  const sequences = lengths.map((length) => {
    const rows = Array.from({ length }, () => [...Array(FEATURES).keys()].filter(() => random() < 0.4));
    const starts = [0];
    for (const row of rows) starts.push(starts.at(-1) + row.length);
    const labels = Int32Array.from(rows, () => random() * labelCount);
    return { rows, labels, starts: Int32Array.from(starts), features: Int32Array.from(rows.flat()) };
  });
  const variances = Float64Array.from({ length: FEATURES }, () => 0.2 + 2 * random());
  const problem = { labelCount, sequences, variances, hasTransitions: true };
  const weights = Float64Array.from({ length: (labelCount + FEATURES) * labelCount }, () => 4 * random() - 2);
  return { problem, weights, crf: asCrf(problem, weights), sequence: sequences[0] };
}

/** Every labelling, with its unnormalised probability. */
function enumerate({ labelCount, transitions, emissions }, { rows }) {
  return Array.from({ length: labelCount ** rows.length }, (_, number) => {
    const path = rows.map((_, position) => Math.floor(number / labelCount ** position) % labelCount);
    let score = 0;
    path.forEach((label, position) => {
      for (const feature of rows[position]) score += emissions[feature * labelCount + label];
      if (position > 0) score += transitions[path[position - 1] * labelCount + label];
    });
    return { path, mass: Math.exp(score) };
  });
}

function infer(crf, sequence) {
  const { length } = sequence.rows;
  const scores = new Float64Array(length * crf.labelCount);
  scorePositions(crf, sequence, scores);
  const sums = new ForwardBackward(crf, length);
  return { path: bestPath(crf, scores), logPartition: sums.run(scores, length), marginals: sums.marginals };
}

const massOf = (labellings) => labellings.reduce((total, { mass }) => total + mass, 0);

function forSmallCases(check) {
  const lengths = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 3 });
  const property = fc.property(fc.integer(), fc.integer({ min: 2, max: 4 }), lengths, (...drawn) => {
    check(randomCase(...drawn));
  });
  fc.assert(property, { seed: 4, numRuns: 40 });
}

describe("against brute force", () => {
  test("Viterbi finds the most probable labelling", () =>
    forSmallCases(({ crf, sequence }) => {
      const labellings = enumerate(crf, sequence);
      const found = infer(crf, sequence).path.join();
      const highest = Math.max(...labellings.map(({ mass }) => mass));
      expect(labellings.find(({ path }) => path.join() === found).mass / highest).toBeCloseTo(1, 10);
    }));

  test("forward-backward gives the partition function and every marginal", () =>
    forSmallCases(({ crf, sequence }) => {
      const labellings = enumerate(crf, sequence);
      const { logPartition, marginals } = infer(crf, sequence);
      expect(logPartition).toBeCloseTo(Math.log(massOf(labellings)), 9);
      marginals.forEach((marginal, cell) => {
        const agreeing = labellings.filter(
          ({ path }) => path[Math.floor(cell / crf.labelCount)] === cell % crf.labelCount,
        );
        expect(marginal).toBeCloseTo(massOf(agreeing) / massOf(labellings), 9);
      });
    }));
});

test("the gradient agrees with central differences", () =>
  forSmallCases(({ problem, weights }) => {
    const loss = penalisedLoss(problem);
    const gradient = new Float64Array(weights.length);
    loss(weights, gradient);
    weights.forEach((weight, index) => {
      const at = (shift) => loss(weights.with(index, weight + shift), new Float64Array(weights.length));
      expect(gradient[index]).toBeCloseTo((at(1e-5) - at(-1e-5)) / 2e-5, 5);
    });
  }));

test("training ends where the gradient vanishes", () => {
  const { problem, weights } = randomCase(1, 3, [30, 20, 1, 40]);
  const { transitions, emissions } = fitCrf(problem);
  const steepness = (point) => {
    const gradient = new Float64Array(point.length);
    penalisedLoss(problem)(point, gradient);
    return Math.hypot(...gradient);
  };
  const atStart = steepness(new Float64Array(weights.length));
  expect(steepness(Float64Array.of(...transitions, ...emissions))).toBeLessThan(atStart / 50);
});

test("transitions stay at zero when they are switched off", () => {
  const { transitions, emissions } = fitCrf({ ...randomCase(2, 3, [30, 20]).problem, hasTransitions: false });
  expect([...transitions]).toEqual(Array(9).fill(0));
  expect(emissions.some((weight) => weight !== 0)).toBe(true);
});

test("a very long sequence neither overflows nor underflows", () => {
  const { crf, sequence } = randomCase(3, 4, [20_000]);
  const { logPartition, marginals } = infer(crf, sequence);
  expect(Number.isFinite(logPartition)).toBe(true);
  expect(marginals.subarray(0, 4).reduce((sum, marginal) => sum + marginal)).toBeCloseTo(1, 9);
});
