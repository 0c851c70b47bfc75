import { MAX_FEATURES } from "../layout";

/** The hashes of the features of the decision in hand. The top bits of each are its row of weights. */
export const FEATURES = memory.data(MAX_FEATURES * 4, 16);

/** Notes a feature, given as the sum of its atoms, and returns its hash. */
export function feature(index: u32, atoms: u32): u32 {
  const hash = atoms + multiplier(index + 1000);
  store<u32>(FEATURES + index * 4, hash);
  return hash;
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
