// npm run train:expectation -- DATA_DIR
// Fits the few coefficients by which `assess` estimates accuracy, on many pairs of model and corpus.
import { writeFileSync } from "node:fs";
import { openContext } from "../bench/support/context.ts";
import { expectLeftOut, fitExpectation, measurePairs } from "../bench/support/expectation.ts";
import { logOdds } from "../layers/core/assessment/logistic.ts";

const [dataFolder] = process.argv.slice(2);
if (!dataFolder) throw new Error("Usage: npm run train:expectation -- DATA_DIR");

const pairs = await measurePairs(openContext(dataFolder));
const squaredErrors = expectLeftOut(pairs).map(
  ({ expected, accuracy }) => (logOdds(expected) - logOdds(accuracy)) ** 2,
);
const error = Math.sqrt(squaredErrors.reduce((sum, each) => sum + each) / pairs.length);
const rounded = (value: number) => Number(value.toFixed(3));

writeFileSync(
  "layers/core/assessment/expectation-fit.ts",
  `/** Written by \`npm run train:expectation\`. \`error\` is the root mean square, in log-odds, on sources left out. */
export const EXPECTATION = { coefficients: [${fitExpectation(pairs).map(rounded).join(", ")}], error: ${rounded(error)} };
`,
);
