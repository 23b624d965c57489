import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/matrix/*.matrix.ts"], testTimeout: 120_000, hookTimeout: 300_000 },
});
