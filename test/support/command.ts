import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const COMMAND = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** An empty folder in which to run the command as a user would. It is removed after the test file. */
export function workspace(environment = {}) {
  const folder = mkdtempSync(join(tmpdir(), "opinionrank-"));
  folders.push(folder);

  const start = (args, { input = "", env = {} } = {}) => {
    const child = spawn(process.execPath, [COMMAND, ...args], {
      cwd: folder,
      env: { ...process.env, ...environment, ...env },
    });
    const output = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"]) {
      child[stream].setEncoding("utf8").on("data", (chunk) => {
        output[stream] += chunk;
      });
    }
    child.stdin.on("error", () => {}).end(input);
    const finished = new Promise((resolve) => child.on("close", (status) => resolve({ status, ...output })));
    return { child, output, finished };
  };

  return {
    folder,
    start,
    path: (name) => join(folder, name),
    run: (args, options) => start(args, options).finished,
    /** Runs with `--json`, insists on success, and returns the printed lines, parsed. */
    async json(args, options) {
      const { status, stdout, stderr } = await start([...args, "--json"], options).finished;
      if (status !== 0) throw new Error(`opinionrank ${args.join(" ")} exited with ${status}: ${stderr}`);
      return stdout
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line));
    },
    /** Writes text or bytes as they are, and an array as JSON Lines. */
    write(name, content) {
      const data = Array.isArray(content) ? content.map((row) => `${JSON.stringify(row)}\n`).join("") : content;
      writeFileSync(join(folder, name), data);
      return name;
    },
  };
}
