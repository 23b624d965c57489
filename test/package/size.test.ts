import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";

test("solve alone bundles to 12 KB gzipped, with nothing of the other parts", () => {
  const stdin = { contents: 'export { solve } from "hanoi-wasm"', resolveDir: "." };
  const [{ text }] = buildSync({
    stdin,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  }).outputFiles;
  expect(gzipSync(text).length).toBeLessThanOrEqual(12 * 1024);
  expect(text).not.toMatch(/unreadable|hanoi-player|parseArgs|tinybench|marginOfError/);
});

test("the classic script is at most 35 KB gzipped", () => {
  expect(gzipSync(readFileSync("dist/hanoi.min.js")).length).toBeLessThanOrEqual(35_000);
});
