/** Written by `npm run train:expectation`. `error` is the root mean square, in log-odds, on sources left out. */
export const EXPECTATION = { coefficients: [0.456, 0.79, -0.977, 0.072], error: 0.56 };
