import { defineConfig } from "vitest/config";

// A wait ends as soon as it can, so a long limit costs nothing, and a busy machine fails no test.
const shared = {
  testTimeout: 120_000,
  hookTimeout: 300_000,
  expect: { poll: { timeout: 30_000 } },
  setupFiles: ["test/support/setup.ts"],
};

// These start browsers, compilers or many processes. `npm run test:slow` runs them.
const SLOW = [
  "test/browser/*.test.ts",
  "test/package/{docs,soak}.test.ts",
  "test/cli/{bench,fairness,homework,isolation,sandbox,unix}.test.ts",
];

// What reaches a kernel runs on each core. The rest runs once.
export default defineConfig({
  test: {
    // By default Vitest leaves a core idle, which is half of a small machine.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          ...shared,
          name: "wasm",
          include: ["test/**/*.test.ts"],
          exclude: [...SLOW, "**/node_modules/**"],
        },
      },
      { test: { ...shared, name: "slow", include: SLOW } },
      {
        test: {
          ...shared,
          name: "js",
          include: ["test/library/{data,solve,text,search,tower}.test.ts", "test/check/verdict.test.ts"],
          env: { HANOI_TEST_CORE: "js" },
        },
      },
    ],
  },
});
