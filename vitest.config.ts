import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: ["test/support/build.ts"],
    // Most tests start the real command, several times over.
    testTimeout: 120_000,
    hookTimeout: 240_000,
  },
});
