import { pathToFileURL } from "node:url";
import { newPage } from "./browser.js";
import { recursion, sentence } from "./oracles.js";

export const ADDRESS = pathToFileURL("dist/playground.html").href;

export async function open(link = "", options = {}) {
  const page = await newPage(options);
  await page.goto(ADDRESS + link);
  return page;
}

export const read = (page, name) =>
  page.locator("hanoi-player").evaluate((player, name) => player[name], name);

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
export const solution = (disks) => recursion(disks).map(sentence);

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const field = (page, name) => page.locator(`#settings [name=${name}]`);
export const status = (page) => page.locator("hanoi-player [part=status]");
export const verdict = (page) => page.locator("#verdict").textContent();
export const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** Each digit picks up from a peg or puts down on it. */
export async function play(page, keys) {
  await page.locator("[part=peg]").first().focus();
  await page.keyboard.type(keys);
}

export async function clickCentre(page, locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

export async function isWithin(locator, { y: top = 0, height: room }) {
  const { y, height } = await locator.boundingBox();
  return y >= top && y + height <= top + room;
}

/** Returns a function that takes "Start", "Move" or "End", and the fingers that this is about. */
export async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
}

export async function swipe(page, points) {
  const touch = await touchScreen(page);
  for (const [index, point] of points.entries()) await touch(index ? "Move" : "Start", point);
  await touch("End");
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
