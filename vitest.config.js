import { defineConfig } from "vitest/config";

// Tests import the built package by its public name, as users do.
export default defineConfig({
  test: {
    include: ["packages/*/test/**/*.test.js", "test/**/*.test.js"],
    globalSetup: "scripts/bundle.js",
    server: { deps: { external: [/\/dist\//] } },
    alias: { verbclass: new URL("dist/index.js", import.meta.url).pathname },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
