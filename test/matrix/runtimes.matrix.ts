import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { start, visit } from "../../scripts/browsers.mjs";
import { bytesOf, firstDifference, moveOfRecursion, recursion } from "../support/oracles.js";
import { run } from "../support/process.js";
import { installedProject, tool } from "./project.js";

let [folder, tarball] = ["", ""];
beforeAll(() => {
  ({ folder, tarball } = installedProject());
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const expected = (engine = "wasm") =>
  JSON.stringify({
    engine,
    text: true,
    seeded: "2,1|3|4",
    far: { disk: 19, from: 0, to: 1 },
    small: [{ disk: 19, from: 0, to: 1 }, true, true],
    streamed: true,
    fault: "larger-on-smaller",
  });

function output(program, ...args) {
  const env = { PATH: process.env.PATH, HOME: folder, DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1" };
  const { status, stdout, stderr } = run(program, args, { cwd: folder, env });
  expect(status, `${program}: ${stdout}${stderr}`).toBe(0);
  return stdout.trim();
}

const NEWER_NODE = process.env.NODE_LTS ?? "(set NODE_LTS to the node of the current LTS)";
const WABT = process.env.WABT ?? "(set WABT to the folder that a current wabt is installed in)";
const SCRIPT =
  '<!doctype html><body><script src="/node_modules/hanoi-wasm/dist/hanoi.min.js"></script><script type="module" src="/global.mjs"></script>';
const MODULE = '<!doctype html><body><script type="module" src="/page.mjs"></script>';
const STRICT =
  "default-src 'none'; script-src 'self'; connect-src 'self'; require-trusted-types-for 'script'";

test.each([
  ["Node, import", "wasm", process.execPath, "import.mjs"],
  ["Node, require", "wasm", process.execPath, "require.cjs"],
  ["Node without a JIT", "js", process.execPath, "--jitless", "import.mjs"],
  ["Node with frozen intrinsics", "wasm", process.execPath, "--frozen-intrinsics", "import.mjs"],
  ["Node LTS, import", "wasm", NEWER_NODE, "import.mjs"],
  ["Node LTS, require", "wasm", NEWER_NODE, "require.cjs"],
  ["Bun", "wasm", tool("bun"), "import.mjs"],
  ["Deno", "wasm", tool("deno"), "run", "import.mjs"],
])("%s runs on the %s core", (_, engine, ...command) => {
  expect(output(...command)).toBe(expected(engine));
});

test.each([[NEWER_NODE], [tool("bun")], [tool("deno"), "run", "--allow-all"]])(
  "the command line runs in %s",
  (...command) => {
    expect(output(...command, "node_modules/hanoi-wasm/dist/cli.cjs", "1")).toBe("Move disk 1 from A to C");
    expect(output(...command, "node_modules/hanoi-wasm/dist/cli.cjs", "count", "3")).toBe("7");
  },
);

test("tower.wasm runs in C, by wasm2c, and needs no SIMD", () => {
  const module = createRequire(join(folder, "host.js")).resolve("hanoi-wasm/tower.wasm");
  output(join(WABT, "bin/wasm-validate"), "--disable-simd", module);
  output(join(WABT, "bin/wasm2c"), module, "-o", "tower.c");
  const sources = ["tower.c", "node_modules/hanoi-wasm/examples/tower-host.c"];
  output(
    "cc",
    "-O2",
    "-I.",
    `-I${WABT}/include`,
    ...sources,
    `-L${WABT}/lib`,
    "-lwasm-rt-impl",
    "-lm",
    "-o",
    "host",
  );
  const written = (...args) => [...run("./host", args, { cwd: folder, encoding: "buffer" }).stdout];
  expect(firstDifference(written("18"), bytesOf(recursion(18)))).toBe(-1);
  const last = [4n, 3n, 2n].map((back) => moveOfRecursion(64, 2n ** 64n - back));
  expect(written("64", `${2n ** 64n - 4n}`)).toEqual([...bytesOf(last)]);
});

test("workerd runs on the Wasm core, first used inside a request", async () => {
  const options = [
    "--bundle",
    "--format=esm",
    "--conditions=workerd",
    "--loader:.wasm=copy",
    "--asset-names=[name]",
  ];
  output(resolve("node_modules/.bin/esbuild"), "workerd.mjs", ...options, "--outfile=edge/main.js");
  writeFileSync(
    join(folder, "edge/config.capnp"),
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [(name = "main", worker = (compatibilityDate = "2025-01-01", modules = [
        (name = "main.js", esModule = embed "main.js"),
        (name = "tower.wasm", wasm = embed "tower.wasm"),
        (name = "core.wasm", wasm = embed "core.wasm"),
        (name = "scan.wasm", wasm = embed "scan.wasm")]))],
      sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")]);`,
  );
  const { child, ended, stop } = start(tool("workerd"), ["serve", "edge/config.capnp", "--control-fd=1"], {
    cwd: folder,
    stdio: ["ignore", "pipe", "pipe"],
  });
  onTestFinished(stop);
  const [message] = await Promise.race([once(child.stdout, "data"), ended]);
  expect(await (await fetch(`http://127.0.0.1:${JSON.parse(message).port}`)).text()).toBe(expected());
});

test.each(
  ["Chromium", "Firefox", "WebKitGTK"].flatMap((browser) => [
    [browser, "as a module", MODULE],
    [browser, "in a Worker", '<!doctype html><script>new Worker("/worker.mjs", { type: "module" })</script>'],
    [browser, "as a script", SCRIPT],
    [browser, "under a strict policy", SCRIPT, STRICT],
  ]),
)("%s, %s", async (browser, _, page, policy = undefined) => {
  expect(await visit(browser, folder, page, policy && { "Content-Security-Policy": policy })).toBe(
    expected(policy ? "js" : "wasm"),
  );
});

test.each(["Chromium", "Firefox", "WebKitGTK"])("disks are dragged in %s", async (browser) => {
  expect(await visit(browser, folder, SCRIPT.replace("global.mjs", "drag.mjs"))).toBe("[[],[],[2,1]]");
});

test.each(["Chromium", "Firefox", "WebKitGTK"])(
  "a race ends in a Worker of %s, with first calls",
  async (browser) => {
    output(resolve("node_modules/.bin/esbuild"), "race.mjs", "--bundle", "--outfile=built/race.js");
    const page = '<!doctype html><script>new Worker("/race.js")</script>';
    const rows = JSON.parse(await visit(browser, join(folder, "built"), page));
    for (const name of ["recursion", "hanoi-wasm bytes"])
      expect(rows).toContainEqual(expect.objectContaining({ name, firstCallSeconds: expect.any(Number) }));
  },
);

test("a Vite build needs no configuration", async () => {
  writeFileSync(join(folder, "index.html"), MODULE.replace("page", "bundled"));
  output(tool("vite"), "build");
  expect(await visit("Chromium", join(folder, "dist"), readFileSync(join(folder, "dist/index.html")))).toBe(
    expected(),
  );
});

test("an esbuild build needs no configuration", async () => {
  output(resolve("node_modules/.bin/esbuild"), "bundled.mjs", "--bundle", "--outfile=built/page.mjs");
  expect(await visit("Chromium", join(folder, "built"), MODULE)).toBe(expected());
});

const ISOLATED = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};
const threaded = (shared) => JSON.stringify({ solved: true, shared, done: 2 ** 28 - 1, aborted: "enough" });

test.each([[process.execPath], [NEWER_NODE], [tool("bun")], [tool("deno"), "run", "--allow-read"]])(
  "threads work in %s",
  (...command) => {
    expect(output(...command, "threads.mjs")).toBe(threaded(true));
  },
);

test.each([
  [
    "esbuild",
    ["Chromium", "Firefox"],
    resolve("node_modules/.bin/esbuild"),
    "threads.mjs",
    "--bundle",
    "--outfile=esbuild/main.js",
  ],
  ["webpack", ["Chromium"], tool("webpack"), "./threads.mjs", "--mode=production", "--output-path=webpack"],
  ["vite", ["Chromium"], tool("vite"), "build", "--outDir=vite"],
])("threads work in a page that %s built with no configuration", async (name, browsers, ...command) => {
  writeFileSync(join(folder, "index.html"), MODULE.replace("page", "threads"));
  output(...command);
  const page =
    name === "vite" ? readFileSync(join(folder, "vite/index.html")) : MODULE.replace("page.mjs", "main.js");
  for (const browser of browsers)
    expect(await visit(browser, join(folder, name), page, ISOLATED)).toBe(threaded(true));
  expect(await visit("Chromium", join(folder, name), page)).toBe(threaded(false));
});

const LIBRARY_USE = `import { bytesInThreads } from "hanoi-wasm/threads";
  export const threaded: Promise<Uint8Array> = bytesInThreads({ disks: 3 }, { threads: 2 });
  import { check, solve, type Verdict } from "hanoi-wasm";
  import { type Tower, tower } from "hanoi-wasm/tower";
  export const towers: Tower[] = [tower(3, { to: 1 }), solve(3, { to: 1 })];
  const count: bigint = solve(3).count;
  export const verdict: Verdict = check(solve(3), Number(count));
  // @ts-expect-error
  solve("3");`;
const PLAYER_USE = `import "hanoi-wasm/player";
  import { compare } from "hanoi-wasm/bench";
  import { solve } from "hanoi-wasm";
  import { bytesInThreads } from "hanoi-wasm/threads";
  bytesInThreads(3, { signal: AbortSignal.timeout(9) });
  new Blob([solve(3).bytes(), solve(3).bytes(new Uint8Array(7)), ...solve(3).chunks()]);
  new Response(solve(3).bytes());
  solve(3).bytes(new Uint8Array(new SharedArrayBuffer(7)));
  solve(3).stream().pipeThrough(new TextDecoderStream());
  new Response(solve(3).stream().pipeThrough(new CompressionStream("gzip")));
  document.createElement("hanoi-player").addEventListener("hanoi-move", ({ detail }) => detail.move + 1n);
  export const ratio: Promise<number> = compare({ disks: 3 }).then(([row]) => row.ratio);`;

test.each([
  ["nodenext", "use.mts", ["es2022"], []],
  ["nodenext", "use.cts", ["es2022"], []],
  ["nodenext", "use.mts", ["es2022"], ["node"]],
  ["bundler", "use.ts", ["es2022"], []],
  ["bundler", "page.ts", ["es2022", "dom"], []],
])("types resolve under %s in %s, with %j and %j", (moduleResolution, file, lib, types) => {
  const module = moduleResolution === "bundler" ? "esnext" : moduleResolution;
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: "es2022",
    module,
    moduleResolution,
    lib,
    types,
    typeRoots: [resolve("node_modules/@types")],
  };
  mkdirSync(join(folder, "typed"), { recursive: true });
  writeFileSync(join(folder, "typed", file), file === "page.ts" ? PLAYER_USE : LIBRARY_USE);
  writeFileSync(join(folder, "typed/tsconfig.json"), JSON.stringify({ compilerOptions, files: [file] }));
  expect(output(resolve("node_modules/.bin/tsc"), "-p", "typed")).toBe("");
});

test.each([
  ["5.4", "typescript-5.4", "node", "tower(3).values().next()"],
  [
    "5.9",
    "typescript",
    "bundler",
    "[tower(3).values().take(2), solve(3).chunks().take(2), solve(3)[Symbol.iterator]().drop(1)]",
  ],
])("TypeScript %s (%s) under the resolution %s passes %s", (_, compiler, resolution, use) => {
  const imports = 'import { solve } from "hanoi-wasm"; import { tower } from "hanoi-wasm/tower";';
  writeFileSync(join(folder, "old.ts"), `${imports} export const used = [solve(3).tally(), ${use}];`);
  const flags = [
    "--strict",
    "--noEmit",
    "--target",
    "esnext",
    "--module",
    "esnext",
    "--moduleResolution",
    resolution,
    "--typeRoots",
    "none",
  ];
  expect(
    output(process.execPath, resolve("test/matrix/node_modules", compiler, "bin/tsc"), ...flags, "old.ts"),
  ).toBe("");
});

test("publint is clean", () => {
  expect(output(tool("publint"), "run", tarball, "--strict")).toMatch(/All good/);
});

test("the elements are typed in React's JSX", () => {
  symlinkSync(resolve("test/matrix/node_modules/@types"), join(folder, "node_modules/@types"));
  const compilerOptions = {
    strict: true,
    noEmit: true,
    jsx: "react-jsx",
    module: "esnext",
    moduleResolution: "bundler",
    lib: ["es2022", "dom"],
    types: [],
  };
  writeFileSync(join(folder, "react.json"), JSON.stringify({ compilerOptions, files: ["page.tsx"] }));
  writeFileSync(
    join(folder, "page.tsx"),
    `import "hanoi-wasm/player";
    export const page = <div><hanoi-player id="a" disks={3} from={1} onhanoi-move={({ detail }) => detail.time} /><hanoi-map for="a" /></div>;
    // @ts-expect-error
    export const wrong = <hanoi-player mode="fly" />;`,
  );
  expect(output(resolve("node_modules/.bin/tsc"), "-p", "react.json")).toBe("");
});

test("under jsdom, which has no screen and here no TextDecoder, the elements load and work", () => {
  const { JSDOM } = createRequire(import.meta.url)("jsdom");
  const { window } = new JSDOM(
    '<hanoi-player id="a" disks="2" autoplay></hanoi-player><hanoi-map for="a"></hanoi-map>',
    { runScripts: "outside-only" },
  );
  const faults = [];
  window.addEventListener("error", ({ message }) => faults.push(message));
  window.eval(`delete window.TextDecoder; ${readFileSync("dist/hanoi.min.js", "utf8")}`);
  expect(
    window.eval(
      'const player = document.getElementById("a"); player.step(); JSON.stringify(player.position)',
    ),
  ).toBe("[[2],[1],[]]");
  expect(faults).toEqual([]);
});
