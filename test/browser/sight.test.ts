// What matters can be seen: on a phone, with forced colours, and on paper.

import { describe, expect, test } from "vitest";
import { hasChromium } from "../support/browser.js";
import { button, isWithin, open, PHONE, status } from "../support/playground.js";

/** Whether a part shows, told by comparing pictures of `locator` with and without it. */
async function isPainted(locator, hidingRule) {
  const before = await locator.screenshot();
  await locator.evaluate(
    (element, rule) => element.getRootNode().adoptedStyleSheets[0].insertRule(rule),
    hidingRule,
  );
  return !before.equals(await locator.screenshot());
}

describe.runIf(hasChromium)("in sight", () => {
  test.each(["light", "dark"])(
    "with %s forced colours, Play and the map's legend are drawn",
    async (colorScheme) => {
      const page = await open("", { forcedColors: "active", colorScheme });
      const hidden = (selector) => `${selector}::before { visibility: hidden }`;
      expect(await isPainted(button(page, "Play"), hidden(".toggle"))).toBe(true);
      for (const key of [".key.shortest", ".key.taken"])
        expect(await isPainted(page.locator(key), hidden(key))).toBe(true);
    },
  );

  test("a printed page keeps the backgrounds that are the disks and pegs", async () => {
    const page = await open();
    await page.addStyleTag({ content: "section { print-color-adjust: economy }" });
    for (const part of ["disk", "peg"]) {
      const first = page.locator(`[part=${part}]`).first();
      expect(await first.evaluate((element) => getComputedStyle(element).printColorAdjust)).toBe("exact");
    }
  });

  test.each([9, 10])("on a phone, the win with %i disks", async (disks) => {
    const page = await open(`#disks=${disks}&mode=play`, PHONE);
    await page.locator("hanoi-player").evaluate((player) => player.step(2000));
    expect(await status(page).textContent()).toMatch(/^Finished/);
    expect(await isWithin(status(page), { height: 720 })).toBe(true);
  });

  test("on a phone, icons are centred and the move box shows every digit", async () => {
    const page = await open("#disks=64&rule=cyclic&move=1234567890123456789012345678", PHONE);
    const [left, right] = await button(page, "Step forward").evaluate((element) => {
      const { marginLeft, marginRight } = getComputedStyle(element, "::before");
      return [marginLeft, marginRight].map(Number.parseFloat);
    });
    expect([left > 0, left]).toEqual([true, right]);
    const box = page.getByLabel("Go to move");
    expect(await box.inputValue()).toHaveLength(28);
    expect(await box.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
