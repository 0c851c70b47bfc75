/** Written by `npm run train:expectation`. `error` is the root mean square, in log-odds, on sources left out of the fit. */
export const EXPECTATION = { coefficients: [0, 1, 0, 0], error: 0.3 };
