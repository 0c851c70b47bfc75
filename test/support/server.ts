import { once } from "node:events";
import { afterAll } from "vitest";

const running = [];
afterAll(() => {
  for (const child of running) child.kill("SIGKILL");
});

/** Starts `serve` in a workspace, on a free port, for as long as the test file runs. */
export async function startServer(space, args = [], options = {}) {
  const started = space.start(["serve", "--port", "0", "--json", ...args], options);
  running.push(started.child);
  const ended = await Promise.race([once(started.child.stdout, "data").then(() => undefined), started.finished]);
  if (ended) throw new Error(`serve exited with ${ended.status}: ${ended.stderr}`);
  const { url } = JSON.parse(started.output.stdout);

  /** A GET or, with a body, a POST. Text and bytes go as they are. */
  async function call(path, body, headers = {}) {
    const isRaw = body === undefined || typeof body === "string" || body instanceof Uint8Array;
    const response = await fetch(url + path, {
      method: body === undefined ? "GET" : "POST",
      body: isRaw ? body : JSON.stringify(body),
      headers,
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }
  return { ...started, url, call };
}
