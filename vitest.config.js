import { defineConfig } from "vitest/config";

// Tests import the built package by its public name, as users do.
export default defineConfig({
  test: {
    // The distributed tests need Spark and GNU parallel, so they run only when asked for.
    include: process.env.VERBCLASS_DISTRIBUTED
      ? ["test/distributed/*.test.js"]
      : ["packages/*/test/**/*.test.js", "test/*.test.js"],
    globalSetup: "scripts/bundle.js",
    server: { deps: { external: [/\/dist\//] } },
    alias: { verbclass: new URL("dist/index.js", import.meta.url).pathname },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
