import { CLASS_COUNT, MAX_FEATURES } from "../layout";

/** The hashes of the features of the decision in hand. The top bits of each are its row of weights. */
export const FEATURES = memory.data(MAX_FEATURES * 4, 16);
export let featureCount: u32 = 0;

export function clearFeatures(): void {
  featureCount = 0;
}

/** Adds a feature, given as the sum of its atoms. */
export function feature(atoms: u32): void {
  store<u32>(FEATURES + featureCount * 4, atoms + multiplier(featureCount + 1000));
  featureCount++;
}

/**
 * One fact, such as the next word's tag. Each role has its own multiplier, so the sum of several atoms is already a
 * multiply-shift hash of them all, and a feature costs only additions.
 */
export function atom(role: u32, value: u32): u32 {
  return value * multiplier(role);
}

// The compiler folds this to a constant.
function multiplier(role: u32): u32 {
  const mixed = (role + 1) * 0x9e3779b1;
  const remixed = (mixed ^ (mixed >>> 15)) * 0x846ca68b;
  return (remixed ^ (remixed >>> 16)) | 1;
}

/** The class whose weights, over the features in hand, have the greatest sum. */
export function bestClass(weights: usize, rowBits: u32): u32 {
  let first = i16x8.splat(0);
  let second = first;
  let third = first;
  let fourth = first;
  for (let index: u32 = 0; index < featureCount; index++) {
    const row = weights + (load<u32>(FEATURES + index * 4) >>> (32 - rowBits)) * CLASS_COUNT;
    first = i16x8.add(first, v128.load8x8_s(row));
    second = i16x8.add(second, v128.load8x8_s(row, 8));
    third = i16x8.add(third, v128.load8x8_s(row, 16));
    fourth = i16x8.add(fourth, v128.load8x8_s(row, 24));
  }
  let best = i16x8.max_s(i16x8.max_s(first, second), i16x8.max_s(third, fourth));
  best = i16x8.max_s(best, v128.shuffle<u32>(best, best, 2, 3, 0, 1));
  best = i16x8.max_s(best, v128.shuffle<u32>(best, best, 1, 0, 3, 2));
  best = i16x8.max_s(best, v128.shuffle<u16>(best, best, 1, 0, 3, 2, 5, 4, 7, 6));
  return ctz(lanesEqualTo(best, first, second) | (lanesEqualTo(best, third, fourth) << 16));
}

function lanesEqualTo(wanted: v128, low: v128, high: v128): u32 {
  return i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.eq(low, wanted), i16x8.eq(high, wanted)));
}
