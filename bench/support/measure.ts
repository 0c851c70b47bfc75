import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const COMMAND = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

export interface Measurement {
  wallSeconds: number;
  /** User and system time of every thread. */
  cpuSeconds: number;
  peakMegabytes: number;
  stdout: string;
}

/** Runs a program to its end under GNU time. With `outputFile`, its standard output goes there. */
export async function measure(program: string, args: string[], outputFile?: string): Promise<Measurement> {
  const folder = mkdtempSync(join(tmpdir(), "opinionrank-time-"));
  const usageFile = join(folder, "usage");
  const output = outputFile ? openSync(outputFile, "w") : "pipe";
  const started = performance.now();
  const child = spawn("time", ["-f", "%U %S %M", "-o", usageFile, program, ...args], {
    stdio: ["ignore", output, "pipe"],
  });
  const [stdout, stderr, [status]] = await Promise.all([
    child.stdout ? text(child.stdout) : "",
    child.stderr ? text(child.stderr) : "",
    once(child, "close"),
  ]);
  const wallSeconds = (performance.now() - started) / 1000;
  const [user, system, kilobytes] = readFileSync(usageFile, "utf8").split(" ").map(Number);
  rmSync(folder, { recursive: true });
  if (output !== "pipe") closeSync(output);
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed:\n${stderr}`);
  return { wallSeconds, cpuSeconds: user + system, peakMegabytes: kilobytes / 1024, stdout };
}

export function opinionrank(args: string[], outputFile?: string): Promise<Measurement> {
  return measure(process.execPath, [COMMAND, ...args], outputFile);
}

/** The CPU seconds that this process spends on `work`. */
export function cpuSecondsOf(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}
