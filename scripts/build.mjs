// Compiles assembly/ into build/, and bundles the package into dist/.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import asc from "assemblyscript/asc";
import { build } from "esbuild";

/** @param {string} name */
const fromCompiler = (name) => readFileSync(`node_modules/assemblyscript/${name}`, "utf8");

/** @param {string} text @param {string | RegExp} old @param {string} replacement */
function replaceOnce(text, old, replacement) {
  const result = text.replace(old, () => replacement);
  if (result === text) throw new Error(`The build must replace ${old}, which is no longer there.`);
  return result;
}

const NOTICE = `/*! hanoi-wasm: MIT. Includes @assemblyscript/loader, less two statements: Apache-2.0, copyright its authors.
Its licence and NOTICE are in the package, as dist/loader.LICENSE and dist/loader.NOTICE. */`;

/**
 * As it loads, the loader assigns to Object.hasOwn, which throws where the intrinsics are frozen, and makes a
 * TextDecoder for strings that we never pass, which throws under jsdom.
 *
 * @type {import("esbuild").Plugin}
 */
const quietLoader = {
  name: "quiet loader",
  setup: ({ onLoad }) =>
    onLoad({ filter: /@assemblyscript.loader.index\.js$/ }, ({ path }) => {
      const quieter = replaceOnce(readFileSync(path, "utf8"), /^Object\.hasOwn = .*?^};?$/ms, "");
      return { contents: replaceOnce(quieter, /^const utf16 = new TextDecoder.*$/m, "let utf16;") };
    }),
};

/** Writes a module whose default export is one string. @param {string} name @param {string} text */
function inline(name, text) {
  writeFileSync(`build/${name}.ts`, `const text: string = ${JSON.stringify(text)};\nexport default text;\n`);
}

/** @param {string} entry @param {string} target */
async function compile(entry, target) {
  const { error } = await asc.main([entry, "--target", target], {
    stdout: process.stderr,
    stderr: process.stderr,
  });
  if (error) throw error;
  // Hexadecimal is longer than base64, but gzips smaller.
  inline(target, readFileSync(`build/${target}.wasm`).toString("hex"));
}

/** @param {import("esbuild").BuildOptions} options */
function bundle(options) {
  // The package tells users' bundlers which of its files have side effects; that list does not apply to the source.
  return build({
    bundle: true,
    target: "es2022",
    format: "esm",
    banner: { js: NOTICE },
    ignoreAnnotations: true,
    ...options,
    plugins: [quietLoader],
  });
}

/** A script or style sheet, bundled and minified. @param {string} entry @param {import("esbuild").Format} format */
async function minified(entry, format = "iife") {
  const { outputFiles = [] } = await bundle({
    entryPoints: [entry],
    format,
    minify: true,
    // Node prints the whole line that an uncaught error came from.
    lineLimit: 120,
    write: false,
  });
  // esbuild leaves regular expressions as they are, but a page may not be in UTF-8, and ASCII is quicker to load.
  const escaped = (/** @type {string} */ letter) =>
    `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return outputFiles[0].text.replace(/[\x80-\uffff]/g, escaped);
}

/** @param {string} entry @param {string} path @param {import("esbuild").Format} format */
async function writeMinified(entry, path, format) {
  writeFileSync(path, await minified(entry, format));
}

async function buildPlayground() {
  inline("worker", await minified("src/playground/worker.ts"));
  const [script, styles] = await Promise.all(
    ["src/playground/main.ts", "src/playground/page.css"].map((entry) => minified(entry)),
  );
  // The page travels alone, so it carries every licence.
  const licences = [
    `hanoi-wasm\n${readFileSync("LICENSE", "utf8")}`,
    `tinybench\n${readFileSync("node_modules/tinybench/LICENSE", "utf8")}`,
    `@assemblyscript/loader\n${fromCompiler("NOTICE")}\n${fromCompiler("LICENSE")}`,
  ].join("\n\n");
  // Within a script, "<!--" would change how the page finds the script's end.
  const safe = script.replaceAll("<!--", "\\x3c!--");
  const html = readFileSync("src/playground/page.html", "utf8");
  const styled = replaceOnce(html, '<link rel="stylesheet" href="page.css">', `<style>${styles}</style>`);
  const page = replaceOnce(
    styled,
    '<script src="main.ts"></script>',
    `<script>/*! ${licences.replaceAll("*/", "* /")} */${safe}</script>`,
  );
  writeFileSync("dist/playground.html", page);
}

/** Copies a declaration file and those that it imports, so that only public types ship. @param {string} path */
function copyTypes(path, copied = new Set()) {
  if (copied.has(path)) return;
  copied.add(path);
  for (const folder of ["dist/types", "dist/types-cjs"])
    cpSync(join("build/types", path), join(folder, path));
  for (const [, name] of readFileSync(join("build/types", path), "utf8").matchAll(
    /(?:from |import\(?) ?"(\.[^"]+)\.js"/g,
  )) {
    copyTypes(join(dirname(path), `${name}.d.ts`), copied);
  }
}

for (const folder of ["build", "dist"]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}
inline("version", JSON.parse(readFileSync("package.json", "utf8")).version);
inline("player-css", await minified("src/player/player.css"));
await compile("assembly/tower.ts", "tower");
await compile("assembly/format.ts", "format");
await compile("assembly/scan.ts", "scan");
await compile("assembly/search.ts", "search");
await compile("assembly/bench.ts", "bench");
await compile("assembly/simd.ts", "simd");
inline("threads-worker", await minified("src/threads/worker.ts"));
inline("solver", await minified("src/solution/solution.ts", "esm"));
inline("first-call", await minified("bench/first-call-script.ts"));

/** @type {import("esbuild").BuildOptions} */
const inNode = { platform: "node", external: ["tinybench"] };
// It has no loader in it, and so no notice.
const smallEntry = { entryPoints: ["src/tower/index.ts"], banner: {} };
await Promise.all([
  bundle({
    // For users' bundlers. The solver is an entry only so that it gets a chunk of its own, which they can take alone.
    entryPoints: {
      "index.bundler": "src/index.ts",
      "threads.bundler": "src/threads/index.ts",
      player: "src/player/index.ts",
      bench: "bench/index.ts",
      solver: "src/solution/solution.ts",
    },
    outdir: "dist",
    splitting: true,
    external: ["tinybench"],
  }),
  writeMinified("src/player/script.ts", "dist/hanoi.min.js", "iife"),
  bundle({ ...smallEntry, outfile: "dist/tower.js" }),
  bundle({ ...smallEntry, outfile: "dist/tower.cjs", format: "cjs" }),
  // A runtime loads one small file soonest.
  writeMinified("src/index.ts", "dist/index.js", "esm"),
  writeMinified("src/index.ts", "dist/index.cjs", "cjs"),
  writeMinified("src/threads/index.ts", "dist/threads.js", "esm"),
  writeMinified("src/threads/index.ts", "dist/threads.cjs", "cjs"),
  bundle({ entryPoints: ["src/workerd.ts"], outfile: "dist/workerd.js", external: ["*.wasm"] }),
  // CommonJS starts sooner than a module does.
  bundle({
    ...inNode,
    entryPoints: { cli: "src/cli/main.ts", "cli-commands": "src/cli/commands/subcommands.ts" },
    outdir: "dist",
    outExtension: { ".js": ".cjs" },
    minify: true,
    format: "cjs",
  }),
  bundle({ ...inNode, entryPoints: ["src/cli/run-bench.ts"], outfile: "dist/cli-bench.js" }),
  bundle({ ...inNode, entryPoints: ["scripts/bench.ts"], outfile: "build/bench-run.js" }),
  bundle({
    entryPoints: ["examples/kattis-validator.mjs"],
    outfile: "dist/kattis-validator.js",
    format: "iife",
    minify: true,
    alias: { "hanoi-wasm": "./src/index.ts" },
    external: ["node:fs"],
  }),
  buildPlayground(),
]);
rmSync("dist/solver.js");
cpSync("bench/node/solvers.c", "dist/solvers.c");
const KERNEL_FILES = { tower: "tower.wasm", format: "core.wasm", scan: "scan.wasm" };
for (const [kernel, name] of Object.entries(KERNEL_FILES)) cpSync(`build/${kernel}.wasm`, `dist/${name}`);
for (const name of ["LICENSE", "NOTICE"]) writeFileSync(`dist/loader.${name}`, fromCompiler(name));
cpSync("node_modules/fastest-levenshtein/LICENSE.md", "dist/fastest-levenshtein.LICENSE");

const tsc = ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"];
execFileSync(process.execPath, tsc, { stdio: ["ignore", 2, 2] });
cpSync("src/player/jsx.d.ts", "build/types/src/player/jsx.d.ts");
for (const entry of [
  "src/index.d.ts",
  "src/tower/index.d.ts",
  "src/threads/index.d.ts",
  "src/player/index.d.ts",
  "bench/index.d.ts",
])
  copyTypes(entry);
// The same declarations, read as CommonJS.
writeFileSync("dist/types-cjs/package.json", '{ "type": "commonjs" }\n');
writeFileSync("build/done", "");
