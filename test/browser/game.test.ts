import { describe, expect, test } from "vitest";
import { hasChromium, seriousFindings } from "../support/browser.js";
import { recursion, replay, tower } from "../support/oracles.js";
import { drag, frames, GAME, open, peg, position, status } from "../support/player.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

describe.runIf(hasChromium)("in Chromium", () => {
  test("the goal and the rule are shown, and a tower on the wrong peg is pointed out", async () => {
    const page = await open('<hanoi-player disks="2" mode="play"></hanoi-player>');
    expect(centre(await page.locator("[part=goal]").boundingBox())[0]).toBeCloseTo(
      centre(await peg(page, 2).boundingBox())[0],
      0,
    );
    await peg(page, 0).focus();
    await page.keyboard.type("131232");
    expect(await status(page)).toBe("The tower is whole, but on peg B. The goal is a tower on peg C.");
    await page.evaluate(() => player.setAttribute("rule", "A->B,B<->C"));
    expect(await page.locator("[part=rule]").getAttribute("aria-label")).toBe(
      "A disk may move only from A to B, from B to C, from C to B.",
    );
    expect(await page.locator("[part=arrow] svg").count()).toBe(3);
  });

  test("a sliding tap is a tap, and Escape or a far release cancels a drag", async () => {
    const page = await open(GAME, { viewport: { width: 600, height: 900 } });
    const slide = async (index, to, beforeRelease) => {
      const [x, y] = centre(await peg(page, index).boundingBox());
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + to[0], y + to[1], { steps: 3 });
      await beforeRelease?.();
      await page.mouse.up();
    };
    await slide(0, [380, 0], () => page.keyboard.press("Escape"));
    await slide(0, [380, 500]);
    expect(await position(page)).toEqual(tower(3));
    await slide(0, [7, 0]);
    await slide(2, [0, 9]);
    expect(await position(page)).toEqual([[3, 2], [], [1]]);
  });

  test("a swipe on the tower scrolls a phone's page", async () => {
    const page = await open(`${GAME}<div style="height: 3000px"></div>`, {
      hasTouch: true,
      viewport: { width: 360, height: 640 },
    });
    const session = await page.context().newCDPSession(page);
    for (const [type, y] of [
      ["touchStart", 190],
      ["touchMove", 150],
      ["touchMove", 90],
      ["touchMove", 30],
      ["touchEnd"],
    ])
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 70, y }] : [] });
    await page.waitForFunction(() => scrollY > 0);
    expect(await position(page)).toEqual(tower(3));
  });

  test("keys work after Hint, nothing moves after a win, and a move has its time", async () => {
    const page = await open('<hanoi-player disks="1" mode="play"></hanoi-player>');
    await button(page, "Hint").click();
    await page.keyboard.type("1331");
    await drag(page, 2, 0);
    expect(
      await page.evaluate(() => [
        player.history,
        player.verdict.optimal,
        events[0].time <= performance.now(),
      ]),
    ).toEqual([recursion(1), true, true]);
  });

  test("new names and bad values lose neither a game nor a place", async () => {
    for (const mode of ["play", "watch"]) {
      const page = await open(`<hanoi-player disks="11" mode="${mode}"></hanoi-player>`);
      await page.evaluate(() => player.step(1000));
      for (const change of [
        { names: ["x", "y", "z"] },
        { speed: -1 },
        { speed: 3, names: ["x"] },
        { names: ["p", "q", "r"] },
      ])
        await page.evaluate((change) => void Object.assign(player, change), change);
      expect([await position(page), await page.getByRole("alert").count()]).toEqual([
        replay(tower(11), recursion(11).slice(0, 1000)).position,
        0,
      ]);
    }
  });

  test("a hint lets frames in while it searches, and past the limit says to undo", async () => {
    const page = await open('<hanoi-player disks="15" pegs="4" mode="play"></hanoi-player>');
    // The status is read in the page, since a round trip could outlast the search.
    const strayAndAsk = async () => {
      await peg(page, 0).focus();
      await page.keyboard.type("122334421323");
      await page.keyboard.type("3114");
      return button(page, "Hint").evaluate(async (hint) => {
        hint.click();
        await new Promise(requestAnimationFrame);
        return player.shadowRoot.querySelector("[role=status]").textContent;
      });
    };
    expect(await strayAndAsk()).toBe("Thinking…");
    await page.evaluate(() => void Object.assign(player, { disks: 20 }));
    expect(await strayAndAsk()).toMatch(/Undo until/);
  });

  test("the move box can be typed in while playing, and Pause then pauses", async () => {
    const page = await open('<hanoi-player disks="12" speed="30" autoplay></hanoi-player>');
    await page.getByLabel("Go to move").dblclick();
    const made = await page.evaluate(() => player.move);
    await page.waitForFunction((made) => player.move > made + 2n, made);
    await page.keyboard.type("50");
    await button(page, "Pause").click();
    await frames(page);
    expect([await page.evaluate(() => player.move), await button(page, "Play").count()]).toEqual([50n, 1]);
  });

  test("the scrubber answers every arrow key at 14 disks", async () => {
    const page = await open('<hanoi-player disks="14"></hanoi-player>');
    for (let left = 8; left > 0; left--) await page.getByLabel("Moves made").press("ArrowRight");
    expect(await page.evaluate(() => events.length)).toBe(8);
  });

  test("setting move fires events, and the order of properties does not matter", async () => {
    const page = await open('<hanoi-player disks="2"></hanoi-player>');
    await page.evaluate(() => void Object.assign(player, { move: 3 }));
    expect(await page.evaluate(() => events.map(({ type }) => type))).toEqual(["move", "solved"]);
    const found = await page.evaluate(() => {
      // Vue reads each property before it sets it.
      const made = (props) => {
        const element = document.createElement("hanoi-player");
        for (const [name, value] of Object.entries(props))
          Object.assign(element, { seen: element[name], [name]: value });
        return document.body.appendChild(element);
      };
      const names = ["1", "2", "3"];
      return [
        made({ from: 1, names }).from,
        made({ names, from: 1 }).from,
        made({ move: 100, from: undefined, disks: 8 }).move,
        made({ move: 9, from: undefined, disks: 8 }).move,
      ];
    });
    expect(found).toEqual([1, 1, 100n, 9n]);
  });

  test("it keeps its styles in an iframe, fits a narrow column, and its buttons stay put", async () => {
    const page = await open(`<div style="width: 170px">${GAME}</div><iframe></iframe>`);
    const before = await button(page, "Hint").boundingBox();
    await drag(page, 0, 1);
    await drag(page, 0, 1);
    expect(await button(page, "Hint").boundingBox()).toEqual(before);
    expect(await page.evaluate(() => player.parentElement.scrollWidth)).toBe(170);
    const height = await page.evaluate(
      () =>
        document
          .querySelector("iframe")
          .contentDocument.body.appendChild(player)
          .shadowRoot.querySelector("[part=stage]").offsetHeight,
    );
    expect(height).toBe(200);
  });

  test.each(["light", "dark"])(
    "in a %s setting, any background alone leaves it readable",
    async (colorScheme) => {
      const players = ["white", "#102030", "transparent"].map(
        (colour) => `<hanoi-player style="--hanoi-background: ${colour}"></hanoi-player>`,
      );
      const page = await open(
        `<html lang="en"><title>x</title><body style="background: ${colorScheme === "dark" ? "#111" : "#fff"}">${players.join("")}`,
        { colorScheme },
      );
      expect(await seriousFindings(page)).toEqual([]);
      const icons = await page
        .locator(".toggle")
        .evaluateAll((all) => all.map((toggle) => getComputedStyle(toggle).color));
      expect(icons.filter((colour) => /\/ 0\)|, 0\)/.test(colour))).toEqual([]);
    },
  );

  describe("the map", () => {
    const withMap = (attributes) =>
      open(
        `<hanoi-map for="a" style="width: 400px"></hanoi-map><hanoi-player id="a" ${attributes}></hanoi-player>`,
      );
    const pointsOf = async (page, part) =>
      [...(await page.locator(`[part=${part}]`).last().getAttribute("d")).matchAll(/([\d.]+) ([\d.]+)/g)].map(
        ([, x, y]) => [Number(x), Number(y)],
      );

    test("draws every move the same length, with the route on those lines, and a click goes there", async () => {
      const page = await withMap('disks="3" rule="adjacent"');
      const [lattice, route] = [await pointsOf(page, "lattice"), await pointsOf(page, "shortest")];
      const lengths = (points, step) =>
        points.flatMap(([x, y], index) =>
          index % step === 0 && points[index + 1]
            ? [Math.round(Math.hypot(points[index + 1][0] - x, points[index + 1][1] - y))]
            : [],
        );
      // 3^n positions and 3(3^n - 1)/2 moves; the adjacent rule's route visits every position.
      expect([
        new Set(lattice.map(String)).size,
        lattice.length / 2,
        new Set([...lattice, ...route].map(String)).size,
        route.length,
      ]).toEqual([27, 26, 27, 27]);
      expect(new Set([...lengths(lattice, 2), ...lengths(route, 1)]).size).toBe(1);
      const { x, y, width } = await page.locator("hanoi-map svg").boundingBox();
      await page.mouse.click(x + (route[11][0] * width) / 400, y + (route[11][1] * width) / 400);
      expect(await page.evaluate(() => player.move)).toBe(11n);
    });

    test("says where a list strays, and zooms in at 64 disks", async () => {
      const page = await withMap('disks="3"');
      const words = () => page.locator("hanoi-map svg").getAttribute("aria-label");
      await page.evaluate(() => void Object.assign(player, { moves: "A->C\nA->B\nC->A" }));
      await expect.poll(words).toMatch(/27 positions.*5 moves from the goal.*strays at move 3/);
      await page.evaluate(
        () => void Object.assign(player, { moves: undefined, disks: 64, move: 10n ** 18n + 5n }),
      );
      await expect.poll(words).toMatch(/17,446,744,073,709,551,610 moves from the goal/);
      expect([(await pointsOf(page, "shortest")).length, (await pointsOf(page, "taken")).length]).toEqual([
        16, 6,
      ]);
    });
  });
});
