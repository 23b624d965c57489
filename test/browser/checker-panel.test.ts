// The playground's checker agrees with the settings, and leaves the player where it was.

import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { hasChromium } from "../support/browser.js";
import { recursion } from "../support/oracles.js";
import { frames } from "../support/player.js";
import { button, field, file, open, read, solution, status, verdict } from "../support/playground.js";

describe.runIf(hasChromium)("the checker", () => {
  test.each([
    ["a level", (page) => button(page, "medium").click()],
    ["a link", (page) => page.evaluate(() => location.assign("#speed=4"))],
  ])("after %s, the verdict is for the disks that the box shows in grey", async (_, leave) => {
    const page = await open();
    await page.locator("#list").fill(solution(3).join("\n"));
    await leave(page);
    await expect.poll(() => read(page, "disks")).not.toBe(3);
    const shown = await field(page, "disks").getAttribute("placeholder");
    expect(await verdict(page)).toMatch(new RegExp(`^solved.*The puzzle is ${shown} disks`));
    await field(page, "disks").fill(shown);
    expect(await verdict(page)).toMatch(/^solved/);
  });

  test.each(["level=easy&seed=7", "disks=3"])(
    "a game of %s goes on when any peg is ticked, and the list is judged by it",
    async (link) => {
      const page = await open(`#${link}&mode=play`);
      await page.locator("#list").fill("A->C");
      await field(page, "mode").selectOption("play");
      await page.locator("hanoi-player").evaluate((player) => player.step(2));
      const before = [await read(page, "position"), await read(page, "to")];
      await page.locator("#list").fill("A->B\nA->C\nB->C\nA->B\nC->A\nC->B\nA->B");
      await page.getByLabel("any peg").check();
      expect(await page.locator("#verdict").textContent()).toMatch(/^solved/);
      expect([await read(page, "position"), await read(page, "to")]).toEqual(before);
    },
  );

  test("Clear returns to the place that was being watched, if the puzzle is the same", async () => {
    const page = await open("#disks=4&move=11");
    for (const [disks, move] of [
      ["4", 11n],
      ["5", 0n],
    ]) {
      for (const lines of [3, 6]) await page.locator("#list").fill(solution(4).slice(0, lines).join("\n"));
      await field(page, "disks").fill(disks);
      await button(page, "Clear").click();
      expect(await read(page, "move")).toBe(move);
    }
  });

  test("in a line with tabs, the mark is on the failing move", async () => {
    const page = await open();
    const before = "A->C\tA->B\tC->B\t";
    await page.locator("#list").fill(`${before}B->B\tB->A\tB->C\tA->C`);
    expect(await verdict(page)).toMatch(/move 4 is illegal/);
    const { x, y, height } = await page.locator("#failing").boundingBox();
    await page.mouse.click(x + 1, y + height / 2);
    expect(await page.locator("#list").evaluate((box) => box.selectionStart)).toBe(before.length);
  });

  test("after a paste with a long last line, the start of the lines is in sight", async () => {
    const page = await open();
    await page.locator("#list").fill([...solution(3), "That is all. ".repeat(40)].join("\n"));
    for (const key of ["a", "x", "v"]) await page.keyboard.press(`ControlOrMeta+${key}`);
    await frames(page);
    expect(await verdict(page)).toMatch(/^solved/);
    expect(await page.locator("#list").evaluate((box) => box.scrollLeft)).toBe(0);
  });

  test.each(
    [
      [gzipSync(solution(3).join("\n")), /^solved in 7 moves/],
      [gzipSync(solution(9).join("\n")).subarray(0, 60), /gzip file.*cannot unpack/],
      [gzipSync(Buffer.alloc(70e6, "A->C\n")), /over 64 MB/],
    ].map(([bytes, words]) => ({ bytes, words })),
  )("a gzip file gives $words", async ({ bytes, words }) => {
    const page = await open();
    await page.locator("#files").setInputFiles(file("moves.txt.gz", bytes));
    await expect.poll(() => verdict(page)).toMatch(words);
  });

  test("messages call the pegs what the page does, and say nothing of shells", async () => {
    const page = await open("#disks=3");
    await page.getByLabel("Go to move").fill("1 0");
    await page.keyboard.press("Enter");
    expect(await status(page).textContent()).toMatch(/not "1 0"\.$/);
    const bytes = recursion(3)
      .map(({ from, to }) => 16 * from + to)
      .with(1, 0x02);
    await page.locator("#files").setInputFiles(file("moves.bin", Uint8Array.from(bytes)));
    await expect.poll(() => verdict(page)).toMatch(/smaller disk 1 on peg C.*A has 3, 2/);
    await page.locator("#list").fill("A->C");
    for (const [name, value] of [
      ["rule", "A->A"],
      ["rule", ""],
      ["from", "[1,2,3][][]"],
    ]) {
      await field(page, name).fill(value);
      if (!value) continue;
      await expect.poll(() => verdict(page)).toMatch(/(?:from|on) peg A/);
      expect(await page.getByRole("alert").textContent()).toMatch(/peg A/);
    }
  });
});
