import { spawnSync } from "node:child_process";
import { type Environment, environmentFor } from "./environment.ts";
import { serve } from "./http.ts";
import { isMotoInstalled, startMoto } from "./moto.ts";
import { AwsProxy } from "./proxy.ts";

export type EmulatorKind = "localstack" | "moto";

export const NO_EMULATOR = "No AWS emulator can be had: start Docker, or install micromamba.";

export interface Emulator {
  environment: Environment;
  /** Only moto has one. */
  proxy?: AwsProxy;
  stop(): Promise<unknown>;
}

/** The one that OPINIONRANK_EMULATOR names; else LocalStack where Docker answers; else moto where it can be had. */
export function chooseEmulator(): EmulatorKind | undefined {
  const named = process.env.OPINIONRANK_EMULATOR;
  if (named === "localstack" || named === "moto") return named;
  if (named) throw new Error("OPINIONRANK_EMULATOR must be localstack or moto.");
  const answers = (program: string) => spawnSync(program, ["info"], { timeout: 20_000 }).status === 0;
  if (answers("docker")) return "localstack";
  return isMotoInstalled() || answers("micromamba") ? "moto" : undefined;
}

export function startEmulator(kind: EmulatorKind): Promise<Emulator> {
  return kind === "moto" ? startProxiedMoto() : startLocalStack();
}

async function startProxiedMoto(): Promise<Emulator> {
  const proxy = new AwsProxy();
  const server = await serve((request) => proxy.answer(request));
  const moto = await startMoto(server.port).catch((error) => {
    server.stop();
    throw error;
  });
  proxy.motoPort = moto.port;
  return { environment: environmentFor(server.port), proxy, stop: () => Promise.all([server.stop(), moto.stop()]) };
}

async function startLocalStack(): Promise<Emulator> {
  const { LocalstackContainer } = await import("@testcontainers/localstack");
  // The last image that starts without a licence. It runs each function in a container of its own.
  const container = await new LocalstackContainer("localstack/localstack:4.14.0")
    .withEnvironment({ LAMBDA_IGNORE_ARCHITECTURE: "1" })
    .withBindMounts([{ source: "/var/run/docker.sock", target: "/var/run/docker.sock" }])
    .start();
  return { environment: environmentFor(container.getPort()), stop: () => container.stop() };
}
