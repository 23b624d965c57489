// Builds dist/hanoi.min.js, which has a size budget that esbuild's minifier alone does not meet.
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { minifySync } from "oxc-minify";
import { minify } from "terser";

// Names that are used from outside, and that no declaration gives as a member.
const UNDECLARED = `Hanoi Board IllegalMoveError memory transfer
  observedAttributes connectedCallback disconnectedCallback attributeChangedCallback`.split(/\s+/);

/** @type {import("esbuild").Plugin} */
const scriptEdition = {
  name: "script edition",
  setup({ onLoad }) {
    onLoad({ filter: /core.edition\.ts$/ }, () => ({ contents: "export const IS_SCRIPT = true" }));
    onLoad({ filter: /build.core\.ts$/ }, () => ({ contents: 'export { default } from "./transfer.ts"' }));
  },
};

/** @param {string} path @returns {string[]} the functions, members and parameters in a declaration file */
function declaredIn(path) {
  const code = readFileSync(path, "utf8").replace(/\/\*.*?\*\//gs, "");
  return code.match(/\w+(?=\??[:(<])/g) ?? [];
}

/**
 * Every property is renamed, unless one of `declarations` has its name.
 *
 * @param {readonly string[]} declarations the files that declare the platform, and our public API
 */
export async function classicScript(declarations) {
  const { outputFiles } = await build({
    entryPoints: ["src/script/index.ts"],
    alias: { "@assemblyscript/loader": "./src/script/loader.ts" },
    plugins: [scriptEdition],
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
    bundle: true,
    minifySyntax: true,
    format: "esm",
    target: "es2022",
    ignoreAnnotations: true,
    write: false,
  });
  const reserved = [...new Set([...UNDECLARED, ...declarations.flatMap(declaredIn)])];
  // Terser is the better at inlining, and Oxc at choosing names that gzip well.
  const inlined = await minify(outputFiles[0].text, {
    module: true,
    ecma: 2020,
    compress: { passes: 3, pure_getters: true, unsafe_arrows: true },
    mangle: false,
  });
  const { code, errors } = minifySync("hanoi.js", inlined.code ?? "", {
    module: true,
    compress: { target: "es2022" },
    mangleProps: { include: /./, reserved },
  });
  if (errors.length > 0) throw new Error(errors[0].message);
  // The byte order mark makes a browser read UTF-8, whatever the page or the server says.
  return `\ufeff/*! hanoi-wasm: MIT */(()=>{"use strict";${code}})();\n`;
}
