import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const PLACES = [
  process.env.CHROME_PATH ?? "",
  ...(process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name))),
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];
export const executablePath = PLACES.find((path) => existsSync(path));

export const hasChromium = executablePath !== undefined;
if (!hasChromium) {
  const advice = "Install Chrome or Chromium (apt install chromium), or set CHROME_PATH.";
  if (process.env.REQUIRE_ALL_TESTS) throw new Error(`No browser was found. ${advice}`);
  process.stderr.write(`Skipped the browser tests: no browser was found. ${advice}\n`);
}

let launched = null;
const contexts = new Map();
afterAll(async () => (await launched)?.close());

/** A page that fails its test on any console error, or any network request. */
export async function newPage(options = {}) {
  launched ??= chromium.launch({ executablePath, args: ["--disable-background-networking"] });
  // A tab opens far sooner than a context does, and no test leaves anything outside its tab.
  const key = JSON.stringify(options);
  if (!contexts.has(key))
    contexts.set(
      key,
      await (await launched).newContext({ viewport: { width: 1100, height: 800 }, ...options }),
    );
  const page = await contexts.get(key).newPage();
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  return page;
}

export async function seriousFindings(page) {
  if (!(await page.evaluate(() => "axe" in window)))
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
