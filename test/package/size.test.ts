import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";

function bundled(name, entry) {
  const stdin = { contents: `export { ${name} } from "${entry}"`, resolveDir: "." };
  return buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false }).outputFiles[0].text;
}

test("the small entry bundles to 2.5 kB gzipped, as the manual promises", () => {
  expect(gzipSync(bundled("tower", "hanoi-wasm/tower")).length).toBeLessThanOrEqual(2500);
});

// These are alarms for accidents. If clear code outgrows one, raise it and say why.
// solve holds the planner for every rule and the four-peg search; the script also the reader and the map.
test("solve alone bundles to 22 KiB gzipped, with nothing of the other parts", () => {
  const text = bundled("solve", "hanoi-wasm");
  expect(gzipSync(text).length).toBeLessThanOrEqual(22 * 1024);
  expect(text).not.toMatch(/unreadable|hanoi-player|parseArgs|tinybench|marginOfError/);
});

test("the classic script is at most 86 kB gzipped", () => {
  expect(gzipSync(readFileSync("dist/hanoi.min.js")).length).toBeLessThanOrEqual(86_000);
});
