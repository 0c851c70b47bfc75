/** Returns a function's value at `point`, and writes its gradient there. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

/** One past step, and the change of the gradient along it. */
interface Correction {
  step: Float64Array;
  change: Float64Array;
  curvature: number;
}

const REMEMBERED_STEPS = 4;
const MAX_ITERATIONS = 500;
const MAX_HALVINGS = 40;
/** The share of the slope's promise that a step must keep (Armijo's rule). */
const SUFFICIENT_DECREASE = 1e-4;
/** The search ends when this many iterations together gain less than this share of the value. */
const PATIENCE = 3;
const TOLERANCE = 1e-4;

/**
 * Minimises a strictly convex function by L-BFGS, from zero. `scales` estimates the inverse of the Hessian's diagonal.
 * Words differ in frequency by orders of magnitude, so it saves most of the iterations.
 */
export function minimise(objective: Objective, scales: Float64Array): Float64Array {
  const vector = () => new Float64Array(scales.length);
  let [point, gradient, nextPoint, nextGradient] = [vector(), vector(), vector(), vector()];
  const direction = vector();
  const corrections: Correction[] = [];
  const values = [objective(point, gradient)];

  while (values.length <= MAX_ITERATIONS) {
    const value = values[values.length - 1];
    findDirection(gradient, corrections, scales, direction);
    const slope = dot(direction, gradient);
    let nextValue = Infinity;
    for (let halvings = 0; halvings < MAX_HALVINGS; halvings++) {
      const length = 2 ** -halvings;
      addScaled(point, -length, direction, nextPoint);
      nextValue = objective(nextPoint, nextGradient);
      if (nextValue <= value - SUFFICIENT_DECREASE * length * slope) break;
    }
    if (!(nextValue < value)) break;

    const reused = corrections.length === REMEMBERED_STEPS ? corrections.pop() : undefined;
    const step = addScaled(nextPoint, -1, point, reused?.step ?? vector());
    const change = addScaled(nextGradient, -1, gradient, reused?.change ?? vector());
    corrections.unshift({ step, change, curvature: dot(step, change) });
    [point, gradient, nextPoint, nextGradient] = [nextPoint, nextGradient, point, gradient];
    values.push(nextValue);
    if (values.length > PATIENCE && values[values.length - 1 - PATIENCE] - nextValue < TOLERANCE * nextValue) break;
  }
  return point;
}

/** The two-loop recursion, with the newest correction first: the inverse Hessian's estimate times the gradient. */
function findDirection(gradient: Float64Array, corrections: Correction[], scales: Float64Array, result: Float64Array) {
  result.set(gradient);
  const shares = corrections.map(({ step, change, curvature }) => {
    const share = dot(step, result) / curvature;
    addScaled(result, -share, change, result);
    return share;
  });
  const [newest] = corrections;
  const size = newest
    ? newest.curvature / scaledSquare(newest.change, scales)
    : 1 / Math.sqrt(scaledSquare(gradient, scales) || 1);
  multiply(result, size, scales);
  for (let age = corrections.length - 1; age >= 0; age--) {
    const { step, change, curvature } = corrections[age];
    addScaled(result, shares[age] - dot(change, result) / curvature, step, result);
  }
}

function dot(first: Float64Array, second: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < first.length; index++) sum += first[index] * second[index];
  return sum;
}

function scaledSquare(vector: Float64Array, scales: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < vector.length; index++) sum += vector[index] * vector[index] * scales[index];
  return sum;
}

function addScaled(base: Float64Array, factor: number, added: Float64Array, result: Float64Array): Float64Array {
  for (let index = 0; index < base.length; index++) result[index] = base[index] + factor * added[index];
  return result;
}

function multiply(vector: Float64Array, factor: number, scales: Float64Array): void {
  for (let index = 0; index < vector.length; index++) vector[index] *= factor * scales[index];
}
