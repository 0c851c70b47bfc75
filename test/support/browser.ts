import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll } from "vitest";

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find(existsSync);

/** For `describe.skipIf`. */
export const hasNoBrowser = executablePath === undefined;

if (hasNoBrowser && process.env.CI) throw new Error("The browser tests need chromium on PATH.");
if (hasNoBrowser) process.stderr.write("\nThe tests that need a browser are SKIPPED: there is no chromium on PATH.\n");

/**
 * Runs Chromium for the tests of one `describe`. The function that it returns opens a page, with Playwright's options for
 * a context, and gathers the page's `errors` and the URLs of its `requests`.
 */
export function useBrowser() {
  const running = {};
  beforeAll(async () => {
    running.browser = await chromium.launch({ executablePath });
  });
  afterAll(() => running.browser?.close());

  return async (url, options = {}) => {
    const page = await running.browser.newPage(options);
    const seen = { errors: [], requests: [] };
    page.on("pageerror", (error) => seen.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && seen.errors.push(message.text()));
    page.on("request", (request) => seen.requests.push(request.url()));
    await page.goto(url);
    return { page, ...seen };
  };
}
