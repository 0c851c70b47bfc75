import { CLASS_COUNT } from "../layout";
import { FEATURES } from "./features";

/** A 16-bit score for each class. */
const SCORES = memory.data(CLASS_COUNT * 2, 16);

/** Adds the weights of a range of the noted features, and returns the bit set of the classes within `lead` of the best. */
export function leadingClasses(weights: usize, rowBits: u32, from: u32, to: u32, lead: i16): u32 {
  const kept = i16x8.splat(from ? -1 : 0);
  let first = v128.and(kept, v128.load(SCORES));
  let second = v128.and(kept, v128.load(SCORES, 16));
  let third = v128.and(kept, v128.load(SCORES, 32));
  let fourth = v128.and(kept, v128.load(SCORES, 48));
  for (let index = from; index < to; index++) {
    const row = weights + (load<u32>(FEATURES + index * 4) >>> (32 - rowBits)) * CLASS_COUNT;
    first = i16x8.add(first, v128.load8x8_s(row));
    second = i16x8.add(second, v128.load8x8_s(row, 8));
    third = i16x8.add(third, v128.load8x8_s(row, 16));
    fourth = i16x8.add(fourth, v128.load8x8_s(row, 24));
  }
  v128.store(SCORES, first);
  v128.store(SCORES, second, 16);
  v128.store(SCORES, third, 32);
  v128.store(SCORES, fourth, 48);
  let best = i16x8.max_s(i16x8.max_s(first, second), i16x8.max_s(third, fourth));
  best = i16x8.max_s(best, v128.shuffle<u32>(best, best, 2, 3, 0, 1));
  best = i16x8.max_s(best, v128.shuffle<u32>(best, best, 1, 0, 3, 2));
  best = i16x8.max_s(best, v128.shuffle<u16>(best, best, 1, 0, 3, 2, 5, 4, 7, 6));
  const floor = i16x8.sub(best, i16x8.splat(lead));
  return lanesReaching(floor, first, second) | (lanesReaching(floor, third, fourth) << 16);
}

function lanesReaching(floor: v128, low: v128, high: v128): u32 {
  return i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.ge_s(low, floor), i16x8.ge_s(high, floor)));
}
