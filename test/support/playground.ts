import { pathToFileURL } from "node:url";
import { newPage } from "./browser.js";

export const ADDRESS = pathToFileURL("dist/playground.html").href;

export async function open(link = "", options = {}) {
  const page = await newPage(options);
  await page.goto(ADDRESS + link);
  return page;
}

export const read = (page, name) =>
  page.locator("hanoi-player").evaluate((player, name) => player[name], name);
