// Compiles assembly/ into build/, and bundles the package into dist/.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";
import { build } from "esbuild";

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
  inline(target, readFileSync(`build/${target}.wasm`).toString("base64"));
}

/** @param {import("esbuild").BuildOptions} options */
function bundle(options) {
  const js = "/*! hanoi-wasm, MIT. Includes @assemblyscript/loader, Apache-2.0: see loader.LICENSE. */";
  return build({ bundle: true, target: "es2022", format: "esm", banner: { js }, ...options });
}

for (const folder of ["build", "dist"]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}
inline("version", JSON.parse(readFileSync("package.json", "utf8")).version);
await compile("assembly/index.ts", "core");

await compile("assembly/bench.ts", "bench");

/** @type {import("esbuild").BuildOptions} */
const inNode = { platform: "node", external: ["tinybench"] };
await Promise.all([
  bundle({
    entryPoints: { index: "src/index.ts", bench: "bench/index.ts" },
    outdir: "dist",
    splitting: true,
    external: ["tinybench"],
  }),
  bundle({ entryPoints: ["src/index.ts"], outfile: "dist/index.cjs", format: "cjs" }),
  // CommonJS starts sooner than a module does.
  bundle({ ...inNode, entryPoints: ["src/cli/main.ts"], outfile: "dist/cli.cjs", format: "cjs" }),
  bundle({ ...inNode, entryPoints: ["bench/node/command.ts"], outfile: "dist/cli-bench.js" }),
  bundle({ ...inNode, entryPoints: ["bench/node/run.ts"], outfile: "build/bench-run.js" }),
]);
cpSync("node_modules/assemblyscript/LICENSE", "dist/loader.LICENSE");

execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"], {
  stdio: ["ignore", 2, 2],
});
rmSync("dist/types/build", { recursive: true });
// The same declarations, read as CommonJS.
cpSync("dist/types", "dist/types-cjs", { recursive: true });
writeFileSync("dist/types-cjs/package.json", '{ "type": "commonjs" }\n');
writeFileSync("build/done", "");
