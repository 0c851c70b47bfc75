// One Lambda execution environment: loads a handler, then answers one event at a time.
import { randomUUID } from "node:crypto";
import { pathToFileURL } from "node:url";

const [file, exportName] = process.argv[2].split(".");
const loading = import(pathToFileURL(`${file}.mjs`));
let cpuSecondsSoFar = 0;

process.on("disconnect", () => process.exit());
process.on("message", async ({ event, deadline }) => {
  const context = { awsRequestId: randomUUID(), getRemainingTimeInMillis: () => deadline - Date.now() };
  const outcome = await loading
    .then((module) => module[exportName](event, context))
    .then(
      (output) => ({ output }),
      (error) => ({ error: { errorType: error.name, errorMessage: error.message, trace: error.stack.split("\n") } }),
    );
  // Lambda logs what a handler throws.
  if (outcome.error) console.error(JSON.stringify(outcome.error));
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const cpuSeconds = (userCPUTime + systemCPUTime) / 1e6 - cpuSecondsSoFar;
  cpuSecondsSoFar += cpuSeconds;
  process.send({ ...outcome, cpuSeconds, peakMegabytes: maxRSS / 1024 });
});
