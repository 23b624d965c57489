// A page that gives marks can tell a visitor's own solve from one that the player helped with.

import { describe, expect, test } from "vitest";
import { hasChromium } from "../support/browser.js";
import { frames, open } from "../support/player.js";
import { button, open as openPlayground, play } from "../support/playground.js";

const game = (attributes = "") =>
  open(`<hanoi-player disks="2" mode="play" speed="100" ${attributes}></hanoi-player>`);
const solves = (page) =>
  page.evaluate(() => events.filter(({ type }) => type === "solved").map(({ assisted }) => assisted));
const SOLUTION = "121323";

describe.runIf(hasChromium)("assisted", () => {
  test("is false for the visitor's own moves, with Undo and Redo", async () => {
    const page = await game();
    await play(page, "1213");
    for (const name of ["Undo", "Redo"]) await button(page, name).click();
    await play(page, "23");
    expect(await solves(page)).toEqual([false]);
  });

  test.each([
    ["a hint", (page) => button(page, "Hint").click()],
    ["a step that was undone", (page) => page.evaluate(() => [1, -1].map((by) => player.step(by)))],
  ])("is true after %s, until the puzzle changes", async (_, help) => {
    const page = await game();
    await help(page);
    await play(page, SOLUTION);
    await page.evaluate(() => player.setAttribute("disks", 1));
    await play(page, "13");
    expect(await solves(page)).toEqual([true, false]);
  });

  test("is true after Finish, and still after Reset", async () => {
    const page = await game();
    await button(page, "Finish from here").click();
    await expect.poll(() => solves(page)).toEqual([true]);
    await button(page, "Reset").click();
    await play(page, SOLUTION);
    expect(await solves(page)).toEqual([true, true]);
  });

  test.each([true, false])("is still %s after a reload", async (asksForHint) => {
    const page = await openPlayground("#disks=2&mode=play");
    if (asksForHint) await button(page, "Hint").click();
    await page.reload();
    await page.evaluate(() =>
      addEventListener("hanoi-solved", ({ detail }) => Object.assign(window, { detail })),
    );
    await play(page, SOLUTION);
    expect(await page.evaluate(() => detail.assisted)).toBe(asksForHint);
  });
});

describe.runIf(hasChromium)("hints", () => {
  test.each(["off", "none"])('"%s" leaves no way to get a move', async (value) => {
    const page = await game(`hints="${value}"`);
    expect(await page.locator("[part=button]:visible").allTextContents()).toEqual(["Undo", "Redo", "Reset"]);
    await page.evaluate(() => {
      player.step();
      player.play();
    });
    await frames(page);
    expect(await page.evaluate(() => player.move)).toBe(0n);
    expect(await page.getByRole("alert").count()).toBe(value === "off" ? 0 : 1);
    await play(page, SOLUTION);
    expect(await solves(page)).toEqual([false]);
  });

  test("turning them off stops Finish and keeps the game", async () => {
    const page = await open('<hanoi-player disks="20" mode="play" speed="100"></hanoi-player>');
    await button(page, "Finish from here").click();
    await expect.poll(() => page.evaluate(() => player.move)).toBeGreaterThan(0n);
    const made = await page.evaluate(() => Object.assign(player, { hints: "off" }).move);
    await frames(page);
    expect(await page.evaluate(() => player.move)).toBe(made);
    await page.evaluate(() => player.removeAttribute("hints"));
    expect(await button(page, "Hint").isVisible()).toBe(true);
  });
});
