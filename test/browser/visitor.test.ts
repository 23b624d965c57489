// The playground keeps a visitor's work, works by finger, and says only what is true.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hasChromium } from "../support/browser.js";
import { recursion, sentence, tower } from "../support/oracles.js";
import { ADDRESS, open, read } from "../support/playground.js";

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
const solution = (disks) => recursion(disks).map(sentence);

const button = (page, name) => page.getByRole("button", { name, exact: true });
const field = (page, name) => page.locator(`#settings [name=${name}]`);
const status = (page) => page.locator("hanoi-player [part=status]");
const verdict = (page) => page.locator("#verdict").textContent();
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** Each digit picks up from a peg or puts down on it. */
async function play(page, keys) {
  await page.locator("[part=peg]").first().focus();
  await page.keyboard.type(keys);
}

async function clickCentre(page, locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

async function isWithin(locator, { y: top = 0, height: room }) {
  const { y, height } = await locator.boundingBox();
  return y >= top && y + height <= top + room;
}

describe.runIf(hasChromium)("work is kept", () => {
  test("a game comes back after another mode, a mistyped size, and another link", async () => {
    const page = await open("#disks=4&mode=play");
    await play(page, "121323");
    await field(page, "mode").selectOption("watch");
    await field(page, "mode").selectOption("play");
    expect(await read(page, "move")).toBe(3n);
    await field(page, "disks").pressSequentially("e");
    await field(page, "disks").fill("5");
    await field(page, "disks").fill("4");
    expect(await read(page, "move")).toBe(3n);
    await button(page, "easy").click();
    await page.goBack();
    await expect.poll(() => read(page, "position")).toEqual([[4, 3], [], [2, 1]]);
  });

  test("a game of a pasted list's puzzle survives a reload, as does one that the last release stored", async () => {
    const page = await open();
    await page.locator("#list").fill(solution(3).join("\n"));
    await field(page, "mode").selectOption("play");
    await play(page, "13");
    await page.waitForURL(/disks=3/);
    await page.reload();
    expect(await read(page, "position")).toEqual([[3, 2], [], [1]]);
    await page.addInitScript(() => {
      const board = {
        version: 1,
        puzzle: { disks: 3, pegs: 3, from: 0, to: 2, rule: "classic" },
        moves: [[0, 1]],
        undone: [],
      };
      sessionStorage.setItem("hanoi-game", JSON.stringify({ board, firstHelped: null }));
    });
    await page.reload();
    expect(await read(page, "position")).toEqual([[3, 2], [1], []]);
  });

  test("a verdict names its level, and the plain tower is one click away", async () => {
    const page = await open("#level=medium&seed=7&mode=play");
    await page.locator("#list").fill(solution(4).join("\n"));
    expect(await verdict(page)).toMatch(/illegal.*medium level.*from \[2, 1\] \[3\] \[4\] to/);
    expect(await verdict(page)).not.toMatch(/number of disks/);
    await button(page, "Check against the plain tower").click();
    expect(await verdict(page)).toMatch(/solved in 15 moves.*4 disks from A to C/);
  });

  test("any peg hides a goal without erasing it, and a size leaves a level", async () => {
    const page = await open("#level=medium&seed=7&mode=play");
    const goal = await read(page, "to");
    expect(await field(page, "disks").getAttribute("placeholder")).toBe("4");
    await page.getByLabel("any peg").check();
    expect(await page.locator("hanoi-player").getAttribute("to")).toBe("any");
    await page.getByLabel("any peg").uncheck();
    expect(await read(page, "to")).toEqual(goal);
    await field(page, "pegs").fill("4");
    expect(await read(page, "position")).toEqual(tower(4, 0, 4));
  });

  test("editing one file keeps the other", async () => {
    const page = await open("#disks=1");
    await page.locator("#files").setInputFiles([file("a.txt", "A->B"), file("b.txt", "A->C")]);
    await button(page, "a.txt").waitFor();
    await page.locator("#list").fill("A->C");
    expect(await page.locator("#results .solved button").allTextContents()).toEqual(["a.txt", "b.txt"]);
  });

  test("the failing line is in sight after a paste, and in a file of over 1 MB", async () => {
    const page = await open();
    const isInSight = async () =>
      isWithin(page.locator("#failing"), await page.locator("#list").boundingBox());
    await page.locator("#list").fill(solution(7).toSpliced(40, 1).join("\n"));
    for (const key of ["a", "x", "v"]) await page.keyboard.press(`ControlOrMeta+${key}`);
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
    expect(await isInSight()).toBe(true);
    await page
      .locator("#files")
      .setInputFiles(file("long.txt", solution(16).with(50_000, "Move disk 16 from A to B").join("\n")));
    await expect.poll(() => verdict(page), { timeout: 20_000 }).toMatch(/Line 50001/);
    expect(await page.locator("#gutter").textContent()).toContain("50001\n");
    expect([await isInSight(), (await page.locator("#list").inputValue()).split("\n")[100]]).toEqual([
      true,
      "Move disk 16 from A to B",
    ]);
  });
});

describe.runIf(hasChromium)("on a phone", () => {
  async function swipe(page, points) {
    const session = await page.context().newCDPSession(page);
    for (const [index, point] of points.entries())
      await session.send("Input.dispatchTouchEvent", {
        type: index ? "touchMove" : "touchStart",
        touchPoints: [point],
      });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  test("a finger lifts a disk, a refusal is in sight, and elsewhere the page scrolls", async () => {
    const page = await open("#disks=12&mode=play&rule=adjacent", PHONE);
    const box = await page.locator("[part=disk]").first().boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const upAndAcross = (end) =>
      [0, 15, 30, 45].map((up) => ({ x, y: y - up })).concat({ x: end, y: y - 45 });
    await swipe(page, upAndAcross(320));
    expect(await status(page).textContent()).toMatch(/^Not allowed/);
    expect(await isWithin(status(page), { height: 720 })).toBe(true);
    await page.evaluate(() => document.querySelector("hanoi-player").step(0));
    await swipe(page, upAndAcross(195));
    expect([await read(page, "move"), await page.evaluate(() => scrollY)]).toEqual([1n, 0]);
    await swipe(
      page,
      [0, 30, 60, 90].map((up) => ({ x: 320, y: y + 60 - up })),
    );
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });

  test.each([PHONE, { viewport: { width: 1280, height: 800 } }])(
    "the tower, Step and the stack fit $viewport",
    async (options) => {
      const page = await open("#move=11", options);
      const stage = page.locator("[part=stage]");
      if (options.isMobile) await stage.evaluate((element) => element.scrollIntoView());
      for (const part of [
        stage,
        button(page, "Step forward"),
        page.locator("#binary"),
        page.locator("#stack"),
      ])
        expect(await isWithin(part, options.viewport)).toBe(true);
    },
  );
});

describe.runIf(hasChromium)("the screen is true", () => {
  test("past 7 disks, the goal's corner is the last move", async () => {
    const page = await open("#disks=9");
    await clickCentre(page, page.getByText("all on C"));
    expect(await read(page, "position")).toEqual(tower(9, 2));
  });

  test("in a game the marker takes nothing back, and one hint does not finish it", async () => {
    const page = await open("#disks=2&mode=play");
    await play(page, "1221");
    await expect
      .poll(() => page.locator("hanoi-map").evaluate((map) => map.shadowRoot.textContent))
      .toMatch(/not a shortest.*route taken to go back/);
    await clickCentre(page, page.locator("[part=here]"));
    expect(await read(page, "move")).toBe(2n);
    await page.locator("hanoi-player").evaluate((player) => player.step());
    await play(page, "1323");
    expect(await status(page).textContent()).toMatch(/^Solved in 5 moves, with help on 1;/);
    expect(await page.getByLabel("Speed").count()).toBe(1);
  });

  test("under the adjacent rule the map is one path, with its ends marked", async () => {
    const page = await open("#disks=3&rule=adjacent&to=[3][2][1]");
    const pointsOf = async (part) =>
      (await page.locator(`[part=${part}]`).getAttribute("d")).match(/[\d.]+ [\d.]+/g);
    const lines = (await pointsOf("lattice")).length / 2;
    // The 27 positions lie in a row.
    expect([lines, await page.locator("[part=start], [part=finish]").count()]).toEqual([26, 2]);
    const [lattice, route] = [(await pointsOf("lattice")).join(), await pointsOf("shortest")];
    for (const [index, point] of route.slice(1).entries())
      expect(
        [`${point},${route[index]}`, `${route[index]},${point}`].some((line) => lattice.includes(line)),
      ).toBe(true);
  });

  test("a retyped move, a move out of range and bad years are not passed over", async () => {
    const page = await open("#disks=7&move=999&speed=30");
    expect(await page.getByRole("alert").textContent()).toMatch(/0 to 127, not 999/);
    await button(page, "Play").click();
    await page.getByLabel("Go to move").focus();
    const typed = await page.getByLabel("Go to move").inputValue();
    await expect.poll(() => read(page, "move")).toBeGreaterThan(BigInt(typed) + 2n);
    await page.getByLabel("Go to move").fill(typed);
    await page.keyboard.press("Enter");
    expect(await read(page, "move")).toBe(BigInt(typed));
    await page.locator("#years").fill("many");
    expect(await button(page, "Show where they stand").isDisabled()).toBe(true);
  });

  test("no message is meant for a developer", async () => {
    const page = await open("#rule=Cyclic");
    expect(await read(page, "rule")).toBe("cyclic");
    const words = () =>
      page.evaluate(() =>
        [
          document.body,
          ...[...document.querySelectorAll("hanoi-player, hanoi-map")].map((one) => one.shadowRoot.lastChild),
        ]
          .map((one) => [...one.querySelectorAll("p")].map(({ textContent }) => textContent))
          .join(),
      );
    for (const list of ["no idea", "foo -> bar\nfoo -> baz\nbar -> baz"]) {
      await page.locator("#list").fill(list);
      expect(await words()).not.toMatch(/--\w|option/);
    }
    await page.goto(`${ADDRESS}#rule=x`);
    await expect.poll(words).toMatch(/rule must be.*no puzzle to draw/s);
    expect(await words()).not.toMatch(/in quotes/);
  });

  test("a search lets the visitor change the puzzle meanwhile", async () => {
    const page = await open("#disks=12&pegs=4&rule=cyclic");
    expect(await status(page).textContent()).toMatch(/^Searching/);
    await field(page, "disks").fill("3");
    await expect.poll(() => status(page).textContent()).toMatch(/^It takes/);
  });

  test("a double click saves one file, with the list's names for the pegs", async () => {
    const page = await open();
    const downloads = [];
    page.on("download", (download) => downloads.push(download));
    await page.locator("#list").fill("left -> middle\nleft -> right\nmiddle -> right");
    await Promise.all([page.waitForEvent("download"), button(page, "Download").dblclick()]);
    expect(readFileSync(await downloads[0].path(), "utf8")).toMatch(/^Move disk 1 from left to middle/);
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
    expect(downloads).toHaveLength(1);
  });
});
