/** Written by `npm run train:expectation`. `error` holds four in five of the sources left out, in log-odds. */
export const EXPECTATION = { coefficients: [0.467, 0.782, -0.984, 0.099], error: 0.487 };
