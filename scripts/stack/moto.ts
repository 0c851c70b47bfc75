import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, rmSync, symlinkSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const FOLDER = process.env.OPINIONRANK_MOTO ?? fileURLToPath(new URL("../../.cache/moto", import.meta.url));
export const PYTHON = `${FOLDER}/bin/python`;
const PACKAGES = ["python=3.12", "moto=5.1.22", "antlr4-python3-runtime", "jsonpath-ng", "docker-py", "pyyaml"];

export function isMotoInstalled(): boolean {
  return existsSync(PYTHON);
}

/** Test files start side by side, so each installs into a folder of its own, and the first to finish links to it. */
export function installMoto(): void {
  if (isMotoInstalled()) return;
  console.error(`Installing moto from conda-forge into ${FOLDER}`);
  const own = `${FOLDER}-${process.pid}`;
  execFileSync("micromamba", ["create", "-y", "-q", "-p", own, "-c", "conda-forge", ...PACKAGES]);
  if (isMotoInstalled()) rmSync(own, { recursive: true });
  else symlinkSync(own, FOLDER, "junction");
}

/** moto's state machines call Lambda and S3 at `proxyPort`. */
export async function startMoto(proxyPort: number): Promise<{ port: number; stop(): Promise<void> }> {
  installMoto();
  const child = spawn(PYTHON, [fileURLToPath(new URL("start_moto.py", import.meta.url))], {
    env: { MOTO_PORT: String(proxyPort), MOTO_IAM_LOAD_MANAGED_POLICIES: "true", AWS_EC2_METADATA_DISABLED: "true" },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const [port] = await Promise.race([once(createInterface(child.stdout), "line"), exited.then(() => [])]);
  if (!port) throw new Error("moto did not start.");
  return {
    port: Number(port),
    async stop() {
      child.kill();
      await exited;
    },
  };
}
