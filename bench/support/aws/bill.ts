import type { StageUsage, Usage } from "./meter.ts";

/** US dollars, in us-east-1. */
const PRICES = {
  gigabyteSecond: 0.0000133334,
  invocation: 0.2e-6,
  transition: 0.025e-3,
  s3Read: 0.4e-6,
  s3Write: 5e-6,
  gigabyteDay: 0.023 / 30,
  readUnit: 0.125e-6,
  writeUnit: 0.625e-6,
  metricHour: 0.3 / 720,
};

// An emulator's delays say nothing of AWS's, so these are assumed.
export const REQUEST_SECONDS = 0.02;
export const BYTES_PER_SECOND = 70e6;

/** A Map starts a child, which starts, runs its task and ends. */
const TRANSITIONS_A_TASK = 4;
/** A deleted intermediate is kept as an old version until the second midnight after. */
const DAYS_STORED = 2;

/** As though a function did nothing while it waited, and waited for one request at a time. */
export function secondsOf({ cpuSeconds, s3Reads, s3Writes, tableCalls, bytesRead, bytesWritten }: Usage): number {
  const requests = s3Reads + s3Writes + tableCalls;
  return cpuSeconds + requests * REQUEST_SECONDS + (bytesRead + bytesWritten) / BYTES_PER_SECOND;
}

export const SERVICES = ["Lambda", "Step Functions", "S3", "DynamoDB", "CloudWatch"];

/** Dollars for each of SERVICES. */
export function billFor(stages: StageUsage[]): number[] {
  const byStage = stages.map(({ memoryMegabytes, usage }) => [
    (memoryMegabytes / 1024) * secondsOf(usage) * PRICES.gigabyteSecond + usage.tasks * PRICES.invocation,
    usage.tasks * TRANSITIONS_A_TASK * PRICES.transition,
    usage.s3Reads * PRICES.s3Read +
      usage.s3Writes * PRICES.s3Write +
      (usage.bytesWritten / 1e9) * DAYS_STORED * PRICES.gigabyteDay,
    usage.readUnits * PRICES.readUnit + usage.writeUnits * PRICES.writeUnit,
    PRICES.metricHour,
  ]);
  return SERVICES.map((_, service) => byStage.reduce((total, dollars) => total + dollars[service], 0));
}
