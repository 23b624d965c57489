// The playground keeps a visitor's work, works by finger, and says only what is true.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hasChromium } from "../support/browser.js";
import { recursion, tower } from "../support/oracles.js";
import {
  ADDRESS,
  button,
  clickCentre,
  field,
  file,
  isWithin,
  open,
  PHONE,
  play,
  read,
  solution,
  status,
  swipe,
  verdict,
} from "../support/playground.js";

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

  test("a game of a pasted list's puzzle survives a reload", async () => {
    const page = await open();
    await page.locator("#list").fill(solution(3).join("\n"));
    await field(page, "mode").selectOption("play");
    await play(page, "13");
    await page.waitForURL(/disks=3/);
    await page.reload();
    expect(await read(page, "position")).toEqual([[3, 2], [], [1]]);
  });

  test("a list is judged by the settings as they are shown, and by a level only on request", async () => {
    const page = await open("#level=medium&seed=7&mode=play");
    await page.locator("#list").fill(solution(4).join("\n"));
    expect(await verdict(page)).toMatch(/solved in 15 moves.*not against the level.*4 disks from A to C/);
    await button(page, "Check against the level").click();
    expect(await verdict(page)).toMatch(/illegal.*medium level.*A has 2, 1; B has 3; C has 4/);
    await button(page, "Check against the plain tower").click();
    await page.locator("#list").fill(solution(3).join("\n"));
    for (const name of ["easy", "Show where they stand"]) {
      await button(page, name).click();
      await field(page, "disks").fill("4");
      expect(await verdict(page)).toMatch(/^unfinished/);
    }
  });

  test("mending a list leaves a level's game as it is", async () => {
    const page = await open();
    await page.locator("#list").fill(solution(4).with(9, "Move disk 4 from A to B").join("\n"));
    await button(page, "easy").click();
    await page.locator("hanoi-player").evaluate((player) => player.step());
    await page.locator("#list").fill(solution(4).join("\n"));
    expect([await verdict(page), await read(page, "mode"), await read(page, "move")]).toEqual([
      expect.stringMatching(/^solved/),
      "play",
      1n,
    ]);
  });

  test.each(["disks", "pegs"])(
    "a level's game is back once a key in %s is deleted, or by Back",
    async (name) => {
      const page = await open("#level=hard&seed=1&mode=play");
      await page.locator("hanoi-player").evaluate((player) => player.step(2));
      const position = await read(page, "position");
      for (const undo of [() => field(page, name).fill(""), () => page.goBack()]) {
        await field(page, name).fill("4");
        expect(await read(page, "move")).toBe(0n);
        await undo();
        await expect.poll(() => read(page, "position")).toEqual(position);
      }
    },
  );

  test("any peg has a game of its own, and keeps the place while watching", async () => {
    const page = await open("#disks=3&move=5");
    await page.getByLabel("any peg").check();
    expect(await read(page, "move")).toBe(5n);
    await field(page, "mode").selectOption("play");
    await play(page, "12");
    await page.getByLabel("any peg").uncheck();
    expect(await read(page, "move")).toBe(0n);
    await page.getByLabel("any peg").check();
    await expect.poll(() => read(page, "move")).toBe(1n);
  });

  test("what is typed in the move box gives way to the scrubber, and to Escape", async () => {
    const page = await open("#disks=7");
    const box = page.getByLabel("Go to move");
    await box.fill("9");
    await clickCentre(page, page.getByLabel("Moves made"));
    const made = await read(page, "move");
    expect(made).toBeGreaterThan(55n);
    await box.fill("3");
    await box.press("Escape");
    await box.blur();
    expect([await read(page, "move"), await box.inputValue()]).toEqual([made, `${made}`]);
  });

  test("any peg hides a goal without erasing it", async () => {
    const page = await open("#to=B");
    await page.getByLabel("any peg").check();
    expect(await page.locator("hanoi-player").getAttribute("to")).toBe("any");
    await page.getByLabel("any peg").uncheck();
    expect(await read(page, "to")).toEqual(1);
  });

  test("another number of pegs leaves a level", async () => {
    const page = await open("#level=medium&seed=7&mode=play");
    expect(await field(page, "disks").getAttribute("placeholder")).toBe("4");
    await field(page, "pegs").fill("4");
    expect(await read(page, "position")).toEqual(tower(4, 0, 4));
  });

  test("a verdict stands under a file's name only while the list is that file's", async () => {
    const page = await open("#disks=1");
    const solved = () => page.locator("#results .solved button").allTextContents();
    await page.locator("#files").setInputFiles(file("only.txt", "A->C"));
    await expect.poll(solved).toEqual(["only.txt"]);
    await page.locator("#files").setInputFiles([file("a.txt", "A->B"), file("b.txt", "A->C")]);
    await button(page, "a.txt").waitFor();
    await page.locator("#list").fill("A->C");
    expect(await solved()).toEqual(["b.txt", "Pasted list"]);
    await button(page, "a.txt").click();
    for (const key of ["End", "Backspace", "C"]) await page.locator("#list").press(key);
    expect(await solved()).toEqual(["a.txt (edited)", "b.txt", "Pasted list"]);
  });

  test("files of different sizes ask for Disks", async () => {
    const page = await open();
    await page
      .locator("#files")
      .setInputFiles([2, 3].map((disks) => file(`${disks}.txt`, solution(disks).join("\n"))));
    await expect.poll(() => verdict(page)).toMatch(/Set Disks/);
    expect(await page.locator("#results .solved").count()).toBe(0);
    await field(page, "disks").fill("3");
    expect(await page.locator("#results .solved button").allTextContents()).toEqual(["3.txt"]);
  });

  test("in a list on one line, the failing move is marked and in sight", async () => {
    const page = await open();
    await page.locator("#list").fill(JSON.stringify(recursion(6).map(Object.values).with(40, [6, 0, 1])));
    expect(await verdict(page)).toMatch(/move 41 is illegal.*"\[6,0,1\]", at column 322/);
    const [mark, box] = [
      await page.locator("#failing").boundingBox(),
      await page.locator("#list").boundingBox(),
    ];
    expect([mark.width < 80, mark.x > box.x, mark.x < box.x + box.width]).toEqual([true, true, true]);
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

  test("a disk may be let go high above a peg, and lifted again while it lands", async () => {
    const page = await open("#disks=3&mode=play", PHONE);
    const centre = async () => {
      const { x, y, width, height } = await page.locator("[part=disk]").first().boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const start = await centre();
    await swipe(page, [start, { ...start, y: start.y - 30 }, { x: 320, y: 20 }]);
    expect(await read(page, "position")).toEqual([[3, 2], [], [1]]);
    await page
      .locator("[part=disk]")
      .first()
      .evaluate((disk) => disk.getAnimations()[0]?.finish());
    const rest = await centre();
    await page.locator("hanoi-player").evaluate((player) => {
      player.step(-1);
      player.step();
      player.shadowRoot.querySelector("[part=disk]").getAnimations()[0].pause();
    });
    await swipe(page, [
      ...[0, 30, 60].map((up) => ({ ...rest, y: rest.y - up })),
      { x: 195, y: rest.y - 60 },
    ]);
    expect([await read(page, "position"), await page.evaluate(() => scrollY)]).toEqual([
      [[3, 2], [1], []],
      0,
    ]);
  });

  test("a hint is in sight with 10 disks, and the controls are 44 pixels high", async () => {
    const page = await open("#disks=10&mode=play", PHONE);
    await button(page, "Hint").tap();
    expect([await status(page).textContent(), await isWithin(status(page), { height: 720 })]).toEqual([
      expect.stringMatching(/^Hint/),
      true,
    ]);
    for (const control of [
      button(page, "Hint"),
      button(page, "easy"),
      field(page, "disks"),
      page.getByLabel("Speed"),
    ])
      expect((await control.boundingBox()).height).toBeGreaterThanOrEqual(44);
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
  test("at 64 disks a click on the marker stays where it is", async () => {
    const page = await open("#disks=64&move=1234567890123456789");
    for (const marker of await page.locator("[part=here]").all()) await clickCentre(page, marker);
    expect(await read(page, "move")).toBe(1234567890123456789n);
  });

  test("a level's name may have capitals, and an unknown one is named", async () => {
    const [lower, capital] = [await open("#level=hard&seed=1"), await open("#level=Hard&seed=1")];
    expect(await read(capital, "from")).toEqual(await read(lower, "from"));
    expect(await (await open("#level=foo")).getByRole("alert").textContent()).toMatch(/no level "foo".*easy/);
  });

  test("the arrows of Disks go on from the number that it shows", async () => {
    for (const [key, disks] of [
      ["ArrowUp", 6],
      ["ArrowDown", 4],
    ]) {
      const page = await open();
      await field(page, "disks").press(key);
      expect(await read(page, "disks")).toBe(disks);
    }
    const page = await open();
    const { x, y, width, height } = await field(page, "disks").boundingBox();
    await page.mouse.click(x + 10, y + height / 2);
    expect(await field(page, "disks").inputValue()).toBe("");
    await page.mouse.click(x + width - 14, y + height / 2 - 4);
    expect(await read(page, "disks")).toBe(6);
  });

  test("an error about the move goes once the player moves, and one helped move is no finish", async () => {
    const page = await open("#disks=2&move=99");
    await button(page, "Step forward").click();
    expect(await page.getByRole("alert").count()).toBe(0);
    await field(page, "mode").selectOption("play");
    await page.getByLabel("Speed").press("1");
    expect(await status(page).textContent()).not.toMatch(/Holding/);
    await play(page, "1213");
    await button(page, "Finish from here").click();
    await expect.poll(() => status(page).textContent()).toMatch(/^Solved in 3 moves, with help on 1/);
  });

  test("a game that is too long to finish says so", async () => {
    const page = await open("#disks=23&mode=play");
    await page.locator("hanoi-player").evaluate((player) => player.step(2 ** 22));
    await button(page, "Finish from here").click();
    await expect.poll(() => status(page).textContent()).toMatch(/ends at 4,194,304 moves/);
    expect(await button(page, "Pause").count()).toBe(0);
    await button(page, "Reset").click();
  });

  test("a model's answer with step headings is solved, also on a right-to-left page", async () => {
    const page = await open();
    await page.evaluate(() => document.documentElement.setAttribute("dir", "rtl"));
    const items = solution(3).map((line, index) => `${index + 1}. ${line}`);
    await page
      .locator("#list")
      .fill(items.toSpliced(3, 0, "", "**Step 2: Move disk 3 from A to C**").join("\n"));
    expect(await verdict(page)).toMatch(/^solved in 7 moves/);
    expect(await status(page).evaluate((element) => getComputedStyle(element).direction)).toBe("ltr");
  });

  test("a long download shows its progress", async () => {
    const page = await open("#disks=22");
    await page.evaluate(() => {
      const preview = document.getElementById("preview");
      new MutationObserver(() =>
        Object.assign(window, { said: `${window.said} ${preview.textContent}` }),
      ).observe(preview, { childList: true });
    });
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
    await download.delete();
    expect(await page.evaluate(() => said)).toMatch(/[1-9]\d* MB so far/);
  });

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
    for (const list of ["no idea", "foo -> bar\nfoo -> baz\nbar -> baz", "to,from\nB,A\nB,A"]) {
      await page.locator("#list").fill(list);
      expect(await words()).not.toMatch(/--\w|option/);
      expect(await verdict(page)).not.toMatch(/[{[]/);
    }
    await page.locator("#files").setInputFiles(
      file(
        "picture.png",
        Uint8Array.from({ length: 1e5 }, (_, at) => at * 7),
      ),
    );
    await field(page, "pegs").pressSequentially("e");
    await expect.poll(words).toMatch(/whole number.*not text/s);
    expect(await words()).not.toMatch(/bytes format|not a number/);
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
