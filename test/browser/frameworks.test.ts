// The elements in other people's pages, set as React and Vue set them.
import { describe, expect, test } from "vitest";
import { hasChromium } from "../support/browser.js";
import { open } from "../support/player.js";

describe.runIf(hasChromium)("in Chromium", () => {
  test("an equal list on each render changes nothing, and a list changed in place is read again", async () => {
    const page = await open('<hanoi-player speed="60"></hanoi-player>');
    await page.evaluate(() => {
      const render = () =>
        Object.assign(player, {
          moves: [
            [0, 1],
            [0, 2],
            [1, 2],
          ],
        });
      render().addEventListener("hanoi-move", render);
      player.play();
    });
    await page.waitForFunction(() => player.move === 3n);
    const status = await page.evaluate(() => {
      const { moves } = player;
      moves[2][1] = 0;
      player.moves = moves;
      return player.verdict.status;
    });
    expect(status).toBe("unfinished");
  });

  test("a removed prop means none, and a fraction of a move shows a message", async () => {
    const page = await open('<hanoi-player id="a" disks="2"></hanoi-player><hanoi-map for="a"></hanoi-map>');
    const found = await page.evaluate(() => {
      const map = Object.assign(document.querySelector("hanoi-map"), { htmlFor: undefined });
      for (const moves of ["A->C", ""]) player.moves = moves;
      player.move = 1.5;
      return [map.hasAttribute("for"), player.moves];
    });
    expect(found).toEqual([false, undefined]);
    expect(await page.getByRole("alert").textContent()).toMatch(/whole number.*1\.5/);
  });

  test("playback goes on while only the map is in sight", async () => {
    const page = await open(
      '<hanoi-map for="a"></hanoi-map><p style="height:3000px"></p><hanoi-player id="a" speed="60" autoplay></hanoi-player>',
    );
    await expect.poll(() => page.evaluate(() => player.move)).toBeGreaterThan(3n);
  });

  test("a search goes on between frames, and a property does not wait for that", async () => {
    const page = await open("<hanoi-player></hanoi-player>");
    const found = await page.evaluate(async () => {
      const load = async (disks) => {
        Object.assign(player, { disks, pegs: 4, rule: "cyclic", move: 5 });
        await null;
        return player.shadowRoot.textContent;
      };
      const first = await load(9);
      await new Promise((resolve) =>
        new MutationObserver(resolve).observe(player.shadowRoot.lastChild, { childList: true }),
      );
      return [first, player.shadowRoot.querySelector("[part=move]").value, await load(10), player.move];
    });
    expect(found).toEqual([expect.stringMatching(/Searching/), "5", expect.stringMatching(/Searching/), 5n]);
  });
});
