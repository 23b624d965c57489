// The tower makes the moves that a visitor meant, and no others.

import { describe, expect, test } from "vitest";
import { hasChromium } from "../support/browser.js";
import { frames, peg } from "../support/player.js";
import {
  button,
  centreOf,
  isWithin,
  open,
  PHONE,
  read,
  status,
  swipe,
  touchScreen,
} from "../support/playground.js";

describe.runIf(hasChromium)("fingers", () => {
  test.each([10, 12, 30])("with %i disks a refusal is in sight, and covers no control", async (disks) => {
    const page = await open(`#disks=${disks}&mode=play`, PHONE);
    const stage = await page.locator("[part=stage]").boundingBox();
    for (const x of [70, 195, 70, 195]) await page.touchscreen.tap(x, stage.y + 100);
    expect(await status(page).textContent()).toMatch(/^Not allowed/);
    expect(await isWithin(status(page), { height: 720 })).toBe(true);
    const message = await status(page).boundingBox();
    for (const control of await page
      .locator("hanoi-player :is(button, select), [part=peg], [part=button]")
      .all())
      expect((await control.boundingBox()).y).toBeGreaterThanOrEqual(message.y + message.height);
    expect(await page.locator("[part=stage]").boundingBox()).toEqual(stage);
    await status(page).tap();
    await frames(page);
    expect(await read(page, "move")).toBe(1n);
  });

  test("only the finger that lifted a disk puts it down", async () => {
    const page = await open("#disks=3&mode=play", PHONE);
    const touch = await touchScreen(page);
    const start = { id: 1, ...(await centreOf(page.locator("[part=disk]").first())) };
    const overB = { ...start, x: 195 };
    const onC = { ...start, id: 2, x: 320 };
    await touch("Start", start);
    await touch("Move", overB);
    await touch("Start", overB, onC);
    await touch("End", onC);
    await page.keyboard.press("3");
    expect(await read(page, "move")).toBe(0n);
    await touch("End");
    expect(await read(page, "position")).toEqual([[3, 2], [1], []]);
  });

  test.each([0, 1])("two taps that overlap both count, when finger %i lifts first", async (first) => {
    const page = await open("#disks=3&mode=play", PHONE);
    const touch = await touchScreen(page);
    const fingers = [
      { id: 1, ...(await centreOf(peg(page, 0))) },
      { id: 2, ...(await centreOf(peg(page, 2))) },
    ];
    // Sent together, so that a busy machine does not turn the first tap into a rest.
    await Promise.all([touch("Start", fingers[0]), touch("Start", ...fingers)]);
    await touch("End", fingers[first]);
    await touch("End");
    expect(await read(page, "position")).toEqual([[3, 2], [], [1]]);
  });

  test("a swipe up from the scrubber only scrolls, while a tap or a slide seeks", async () => {
    const page = await open("#disks=7&move=5", PHONE);
    const scrubber = page.getByLabel("Moves made");
    await scrubber.tap();
    const middle = await read(page, "move");
    expect([middle > 55n, middle < 72n]).toEqual([true, true]);
    const { x, y } = await centreOf(scrubber);
    await swipe(
      page,
      [0, 30, 60, 90, 120].map((right) => ({ x: x + right, y })),
    );
    const slid = await read(page, "move");
    expect(slid).toBeGreaterThan(100n);
    await swipe(
      page,
      [0, 5, 30, 60, 90].map((up) => ({ x: 100 + up / 10, y: y - up })),
    );
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect([await read(page, "move"), await scrubber.inputValue()]).toEqual([slid, `${slid}`]);
    await scrubber.press("Home");
    expect(await read(page, "move")).toBe(0n);
  });
});

describe.runIf(hasChromium)("mouse and keys", () => {
  test("a click on a peg stops a quick Finish", async () => {
    const page = await open("#disks=20&mode=play&speed=1000");
    await button(page, "Finish from here").click();
    await peg(page, 0).click({ delay: 200 });
    expect(await status(page).textContent()).toMatch(/^Holding disk/);
    expect(await button(page, "Pause").count()).toBe(0);
  });

  test.each(["1", "Enter"])("holding the key %s lifts a disk once", async (key) => {
    const page = await open("#disks=3&mode=play");
    await peg(page, 0).focus();
    for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    expect(await status(page).textContent()).toMatch(/^Holding disk 1/);
  });

  test.each([3, 10])(
    "a click just beside the coarse map's marker keeps a game of %i moves",
    async (moves) => {
      const page = await open("#disks=8&mode=play");
      await page.locator("hanoi-player").evaluate((player, moves) => player.step(moves), moves);
      await expect.poll(() => page.locator("[part=caption]").textContent()).toContain(`${255 - moves} moves`);
      const { x, y } = await centreOf(page.locator("[part=here]").first());
      for (const [across, down] of [
        [9, 0],
        [-9, 0],
        [0, 9],
        [0, -9],
      ])
        await page.mouse.click(x + across, y + down);
      expect(await read(page, "move")).toBe(BigInt(moves));
    },
  );

  test("on a small map, a click anywhere on the route goes to a point of that line", async () => {
    const page = await open("#disks=2");
    await page.locator("hanoi-map").scrollIntoViewIfNeeded();
    const start = await centreOf(page.locator("[part=start]"));
    const goal = await centreOf(page.locator("[part=finish]"));
    for (const [share, move] of [
      [0.15, 1n],
      [0.55, 2n],
      [0.9, 3n],
      [0.42, 1n],
    ]) {
      await page.mouse.click(start.x + share * (goal.x - start.x), start.y);
      expect(await read(page, "move")).toBe(move);
    }
  });
});
