import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { hasChromium, newPage } from "../support/browser.js";
import { moveOfRecursion, recursion, replay, tower } from "../support/oracles.js";
import { drag, frames, GAME, open, peg, position, status } from "../support/player.js";
import { node, scratch } from "../support/process.js";

async function expectSolved(page) {
  expect(await position(page)).toEqual(tower(3, 2));
  expect(await status(page)).toMatch(/Solved in 7 moves, the fewest possible/);
  expect(await page.evaluate(() => events)).toMatchObject([
    ...recursion(3).map((move) => ({ type: "move", ...move })),
    { type: "solved", moves: 7n, assisted: false },
  ]);
}

test("importing the player in Node does not throw", () => {
  expect(node(["--input-type=module", "-e", 'import "hanoi-wasm/player"'])).toMatchObject({
    status: 0,
    stderr: "",
  });
});

describe.runIf(hasChromium)("in Chromium", () => {
  test("3 disks are solved by dragging", async () => {
    const page = await open(GAME);
    for (const { from, to } of recursion(3)) await drag(page, from, to);
    await expectSolved(page);
  });

  test("3 disks are solved by keyboard alone", async () => {
    const page = await open(GAME);
    await page.keyboard.press("Tab");
    let focused = 0;
    for (const end of recursion(3).flatMap(({ from, to }) => [from, to])) {
      for (; focused !== end; focused = (focused + 1) % 3) await page.keyboard.press("ArrowRight");
      await page.keyboard.press("Enter");
    }
    await expectSolved(page);
  });

  test("3 disks are solved by finger, with taps and a drag", async () => {
    const page = await open(GAME, { hasTouch: true, viewport: { width: 360, height: 640 } });
    for (const { from, to } of recursion(3).slice(0, 6))
      for (const end of [from, to]) await peg(page, end).tap();
    const session = await page.context().newCDPSession(page);
    for (const [type, x] of [["touchStart", 70], ["touchMove", 180], ["touchMove", 290], ["touchEnd"]]) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: 120 }] : [] });
    }
    await page.waitForFunction(() => player.move === 7n);
    await expectSolved(page);
  });

  test("a forbidden move springs back and says why; hint, undo, finish and reset work", async () => {
    const page = await open(GAME);
    await drag(page, 0, 1);
    await drag(page, 0, 1);
    expect(await position(page)).toEqual([[3, 2], [1], []]);
    expect(await status(page)).toBe("Not allowed: disk 2 cannot go on the smaller disk 1 on peg B.");
    expect(await page.evaluate(() => events.at(-1))).toMatchObject({
      type: "illegal",
      reason: "larger-on-smaller",
    });
    await page.getByRole("button", { name: "Hint" }).click();
    expect(await status(page)).toBe("Hint: move disk 1 from B to C.");
    await page.evaluate(() => player.setAttribute("speed", "100"));
    await page.getByRole("button", { name: "Finish from here" }).click();
    await expect.poll(() => status(page)).toBe("Finished for you in 8 moves; the fewest possible is 7.");
    await page.getByRole("button", { name: "Undo" }).click();
    expect(await position(page)).toEqual([[1], [], [3, 2]]);
    await page.getByRole("button", { name: "Reset" }).click();
    expect(await position(page)).toEqual(tower(3));
  });

  test("a disk goes back on Escape, off the stage and when a touch is cancelled", async () => {
    const page = await open(GAME);
    await peg(page, 0).press("Enter");
    expect(await status(page)).toMatch(/Holding disk 1/);
    await page.keyboard.press("Escape");
    for (const leave of [
      () => page.mouse.move(1099, 50),
      () => peg(page, 0).dispatchEvent("pointercancel"),
    ]) {
      await peg(page, 0).hover();
      await page.mouse.down();
      await page.mouse.move(550, 50, { steps: 4 });
      await leave();
      await page.mouse.up();
    }
    await peg(page, 1).click();
    expect(await status(page)).toBe("Peg B is empty.");
    expect([await position(page), await page.evaluate(() => events)]).toEqual([tower(3), []]);
  });

  test("dragging one disk puts back another that a tap had lifted", async () => {
    const page = await open(GAME);
    await page.evaluate(() => player.step());
    await peg(page, 2).click();
    await drag(page, 0, 1);
    await peg(page, 2).click();
    await peg(page, 1).click();
    expect(await position(page)).toEqual([[3], [2, 1], []]);
  });

  test("any move of 64 disks is reached by the box, the scrubber and the properties", async () => {
    const page = await open('<hanoi-player disks="64"></hanoi-player>');
    const enter = async (text) => {
      await page.getByLabel("Go to move").fill(text);
      await page.keyboard.press("Enter");
    };
    await enter("1e18");
    expect(await status(page)).toBe("Move 1,000,000,000,000,000,000: disk 19 from A to B.");
    await page.getByRole("button", { name: "Step forward" }).click();
    expect(await page.evaluate(() => events.at(-1))).toMatchObject(moveOfRecursion(64, 10n ** 18n));
    await enter("2^64");
    expect(await status(page)).toMatch(/from 0 to 18,446,744,073,709,551,615/);
    await page.getByLabel("Moves made").press("End");
    expect(await page.evaluate(() => player.getAttribute("move"))).toBe("18446744073709551615");
    expect(await page.evaluate(() => Object.assign(player, { move: 5n, disks: 3, to: 1 }).position)).toEqual([
      [1],
      [3],
      [2],
    ]);
  });

  test("disks are drawn where the position has them, in order of size", async () => {
    const page = await open('<hanoi-player disks="5" move="11"></hanoi-player>');
    const boxes = await Promise.all(
      (await page.locator("[part=disk]").all()).map((disk) => disk.boundingBox()),
    );
    const drawn = [[], [], []];
    for (const [index, { x, width }] of [...boxes.entries()].sort(([, a], [, b]) => b.y - a.y))
      drawn[Math.floor((3 * (x + width / 2)) / 1100)].push(index + 1);
    expect(drawn).toEqual(replay(tower(5), recursion(5).slice(0, 11)).position);
    expect(boxes.every(({ width }, index) => index === 0 || width > boxes[index - 1].width)).toBe(true);
  });

  test("a replay opens at the first mistake and marks it", async () => {
    const page = await open('<hanoi-player disks="3"></hanoi-player>');
    expect(await page.evaluate(() => Object.assign(player, { moves: "A->C\nA->B\nA->B" }).move)).toBe(2n);
    expect(await page.locator("[part~=mistake]").getAttribute("aria-label")).toMatch(/Move 3 is illegal/);
    await page.evaluate(() => player.step(-1));
    expect(await position(page)).toEqual([[3, 2], [], [1]]);
    expect(
      await page.evaluate(
        () =>
          Object.assign(player, {
            moves: [
              [0, 2],
              [2, 1],
              [0, 2],
            ],
          }).move,
      ),
    ).toBe(1n);
  });

  test("players do not interfere, and rest when off screen or removed", async () => {
    const fast = '<hanoi-player disks="60" speed="1e6" autoplay></hanoi-player>';
    const page = await open(
      `${fast}<hanoi-player disks="3"></hanoi-player><div style="height: 3000px"></div>${fast}`,
    );
    await page.waitForFunction(() => player.move > 100_000n);
    expect(
      await page.evaluate(() =>
        [...document.querySelectorAll("hanoi-player")].slice(1).map(({ move }) => move),
      ),
    ).toEqual([0n, 0n]);
    const stopped = await page.evaluate(() => document.body.removeChild(player).move);
    await frames(page);
    expect(await page.evaluate(() => player.move)).toBe(stopped);
  });

  test.each([
    ["no-preference", 1],
    ["reduce", 0],
  ])("with reduced motion at %s, %i disk flies", async (reducedMotion, flights) => {
    const page = await open("<hanoi-player></hanoi-player>", { reducedMotion });
    const count = await page.evaluate(() => {
      player.step();
      return player.shadowRoot.getAnimations().length;
    });
    expect(count).toBe(flights);
  });

  test.each([
    ["disks", "-1"],
    ["to", "Z"],
    ["rule", "x"],
    ["move", "99"],
    ["speed", "0"],
    ["mode", "x"],
    ["from", "[[1,2],[],[]]"],
  ])("%s=%s shows a message until it is mended", async (name, value) => {
    const page = await open(`<hanoi-player ${name}="${value}"></hanoi-player>`);
    expect(await page.getByRole("alert").textContent()).toContain(name);
    await page.evaluate((name) => player.removeAttribute(name), name);
    expect([await page.getByRole("alert").count(), await position(page)]).toEqual([0, tower(5)]);
  });

  test("the script's global is the library", async () => {
    const page = await open("");
    expect(await page.evaluate(() => [Hanoi.engine(), Hanoi.check(Hanoi.solve(14).text()).optimal])).toEqual([
      "wasm",
      true,
    ]);
  });

  test("the script adds one global, and reads other alphabets on a page that is not UTF-8", async () => {
    const folder = scratch();
    const script = `<script src="${pathToFileURL("dist/hanoi.min.js")}"></script>`;
    const html = `<meta charset="windows-1252"><script>const before = Object.keys(window)</script>${script}`;
    writeFileSync(join(folder, "page.html"), `${html}<script>const after = Object.keys(window)</script>`);
    const page = await newPage();
    await page.goto(pathToFileURL(join(folder, "page.html")).href);
    expect(await page.evaluate("after.filter((name) => !before.includes(name))")).toEqual(["Hanoi"]);
    expect(await page.evaluate(() => Hanoi.check("C ← A", 1).status)).toBe("solved");
  });
});
