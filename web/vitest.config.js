import { join } from "node:path";
import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  resolve: { alias: { "~wasm": join(import.meta.dirname, "../build/wasm") } },
  test: {
    include: [mode === "screenshots" ? "tests/screenshots.js" : "tests/**/*.test.js"],
    globalSetup: "tests/support/start-browser.js",
    maxWorkers: 2,
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
}));
