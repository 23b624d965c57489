// The manual's React examples, and a stream on the Edge runtime, in a real Next.js app.
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join, resolve } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { start } from "../../scripts/browsers.mjs";
import { executablePath } from "../support/browser.js";
import { recursion, sentence } from "../support/oracles.js";
import { run } from "../support/process.js";
import { installedProject, tool } from "./project.js";

const exampleIn = (page) => /^```jsx\n(.*?)^```/ms.exec(readFileSync(page, "utf8"))[1];
const ROUTE = `import { solve } from "hanoi-wasm";
  export const GET = () => new Response(solve(16).stream());`;
const FILES = {
  "package.json": '{ "type": "module" }',
  "next.config.js": `export default { turbopack: { root: ${JSON.stringify(resolve("test/matrix"))} } };`,
  "app/layout.js": "export default ({ children }) => <html lang='en'><body>{children}</body></html>;",
  "app/game.js": exampleIn("docs/library.md"),
  "app/replay.js": exampleIn("docs/player.md"),
  "app/counter.js": `"use client";
    import { useState } from "react";
    import { Replay } from "./replay.js";
    export function Counter() {
      const [made, setMade] = useState("none");
      return <><Replay moves={[[0, 2], [1, 2]]} onMove={({ detail }) => setMade(\`\${detail.move}\`)} /><output>{made}</output></>;
    }`,
  "app/page.js": `import { Counter } from "./counter.js";
    import { Game } from "./game.js";
    export default () => <main><div id="game"><Game /></div><Counter /></main>;`,
  "app/edge/route.js": `${ROUTE} export const runtime = "edge";`,
  "app/node/route.js": `${ROUTE} export const dynamic = "force-dynamic";`,
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

// The app stands under test/matrix, so that it finds Next.js and React there.
const app = mkdtempSync(resolve("test/matrix/.next-app-"));
let server = null;
let address = "";

beforeAll(async () => {
  const { folder } = installedProject();
  cpSync(join(folder, "node_modules"), join(app, "node_modules"), { recursive: true });
  rmSync(folder, { recursive: true });
  for (const [name, code] of Object.entries(FILES)) {
    mkdirSync(dirname(join(app, name)), { recursive: true });
    writeFileSync(join(app, name), code);
  }
  const options = { cwd: app, env: { PATH: process.env.PATH, HOME: app, NEXT_TELEMETRY_DISABLED: "1" } };
  const build = run(tool("next"), ["build"], options);
  expect(build.status, build.stdout + build.stderr).toBe(0);
  const port = await freePort();
  address = `http://127.0.0.1:${port}`;
  server = start(tool("next"), ["start", "--hostname", "127.0.0.1", "--port", `${port}`], options);
  await vi.waitFor(() => fetch(address), { timeout: 60_000, interval: 200 });
});

afterAll(async () => {
  await server?.stop();
  rmSync(app, { recursive: true, force: true });
});

test.each(["edge", "node"])("a stream comes whole from the %s runtime", async (runtime) => {
  const body = await (await fetch(`${address}/${runtime}`)).text();
  expect(body === `${recursion(16).map(sentence).join("\n")}\n`).toBe(true);
});

test("the manual's React examples render on the server, hydrate and work", async () => {
  expect(await (await fetch(address)).text()).toContain("[[3,2,1],[],[]]");
  const browser = await chromium.launch({ executablePath, args: ["--disable-background-networking"] });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", ({ message }) => faults.push(message));
  await page.goto(address);
  await page.waitForFunction(() => document.querySelector("hanoi-player").moves?.length === 2);
  await page.evaluate(() => document.querySelector("hanoi-player").step());
  await page.click("#game button");
  await expect.poll(() => page.textContent("output")).toBe("1");
  expect(await page.textContent("#game")).toBe("[[3,2],[],[1]]");
  expect(faults).toEqual([]);
});
