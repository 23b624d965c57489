import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hasChromium, newPage, seriousFindings } from "../support/browser.js";
import { distance, recursion, replay, sentence, tower } from "../support/oracles.js";
import { ADDRESS, open, read } from "../support/playground.js";
import { hanoi, scratch } from "../support/process.js";

test("hanoi play prints a link with the puzzle in it", () => {
  expect(hanoi("play 6 --pegs 4 --to B --no-open").stdout).toBe(`${ADDRESS}#disks=6&pegs=4&to=B\n`);
  expect(hanoi("play", { env: { BROWSER: "absent" } })).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/Open the address/),
  });
});

describe.runIf(hasChromium)("in Chromium", () => {
  // Links that users have saved. Add to these; never change them.
  test.each([
    [
      "#disks=5&move=11&speed=4",
      { position: replay(tower(5), recursion(5).slice(0, 11)).position, speed: 4 },
    ],
    ["#disks=64&move=18446744073709551615", { position: tower(64, 2) }],
    [
      "#disks=3&pegs=4&from=x&to=w&names=w%2Cx%2Cy%2Cz&mode=play",
      { position: tower(3, 1, 4), to: 0, mode: "play", names: [..."wxyz"] },
    ],
    ["#level=medium&seed=7&mode=play", { position: [[2, 1], [3], [4]], mode: "play" }],
    ["#from=%5B2%5D+%5B1%5D+%5B%5D&rule=cyclic&move=1", { position: [[2], [], [1]], rule: "cyclic" }],
  ])("golden: the link %s restores its view", async (link, view) => {
    const page = await open(link);
    for (const [name, value] of Object.entries(view)) expect(await read(page, name)).toEqual(value);
  });

  test("settings and moves go into the link, and the call stack follows", async () => {
    const page = await open();
    await page.getByLabel("Disks", { exact: true }).fill("4");
    await page.keyboard.press("Enter");
    await page.getByLabel("Go to move").fill("10");
    await page.keyboard.press("Enter");
    await page.waitForURL(/#disks=4&move=10$/);
    await page.reload();
    expect(await page.locator("#binary").textContent()).toBe("1010");
    expect(await page.locator("#stack code:nth-child(2)").allTextContents()).toEqual([
      "hanoi(4, A→C)",
      "hanoi(3, B→C)",
      "hanoi(2, B→A)",
    ]);
  });

  test("hanoi play hands the browser a page that leads to the puzzle", async () => {
    const folder = scratch();
    writeFileSync(join(folder, "browser"), `#!/bin/sh\nprintf %s "$1" > "${folder}/address"`, {
      mode: 0o755,
    });
    hanoi("play 3 --from B", { env: { BROWSER: join(folder, "browser"), TMPDIR: folder } });
    const page = await newPage();
    await page.goto(readFileSync(join(folder, "address"), "utf8"), { waitUntil: "commit" });
    await page.waitForURL(/playground/);
    expect(await read(page, "position")).toEqual(tower(3, 1));
  });

  test("a pasted wrong answer gets its verdict and its replay, and so does a dropped file", async () => {
    const page = await open();
    await page.locator("#list").fill(`Here it is:\n${recursion(3).toSpliced(2, 1).map(sentence).join("\n")}`);
    expect(await page.locator("#verdict").textContent()).toMatch(
      /Line 4: move 3 is illegal.*first 2 moves were perfect/,
    );
    expect(await read(page, "position")).toEqual([[3], [2], [1]]);
    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.of(0x01, 0x02, 0x12)], "moves.bin"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
    await expect.poll(() => page.locator("#verdict").textContent()).toMatch(/solved in 3 moves/);
  });

  test("markup in names, links and pasted text stays text", async () => {
    const markup = "<img src=x onerror=alert(1)>";
    const page = await open(`#move=1&names=${encodeURIComponent(`${markup},<b>,C`)}`);
    expect(await page.locator("[part=name]").allTextContents()).toEqual([markup, "<b>", "C"]);
    expect(await page.locator("img").count()).toBe(0);
    await page.goto(`${ADDRESS}#rule=${encodeURIComponent(markup)}`);
    expect(await page.getByRole("alert").textContent()).toContain(markup);
    expect(await page.locator("img").count()).toBe(0);
    await page.goto(`${ADDRESS}#disks=2`);
    await page.locator("#list").fill(`Move disk 1 from A to B\nMove disk ${markup}\nMove disk 1 from B to C`);
    expect(await page.locator("#verdict").textContent()).toContain(markup);
    expect(await page.locator("img").count()).toBe(0);
  });

  test("the legend tells the time left, and shows the monks", async () => {
    const page = await open();
    expect(await page.locator("#monks").textContent()).toContain("584,542,044,590.6 years");
    await page.getByRole("button", { name: "Show where they stand" }).click();
    expect([await read(page, "disks"), await read(page, "move")]).toEqual([64, 1500n * 31_557_600n]);
    expect(await page.locator("#preview").textContent()).toMatch(/over 500 MB/);
  });

  test("the moves can be downloaded", async () => {
    const page = await open("#disks=2");
    await page.getByLabel("Format").selectOption("csv");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Download" }).click(),
    ]);
    expect(readFileSync(await download.path(), "utf8")).toBe(
      "move,disk,from,to\n1,1,A,B\n2,2,A,C\n3,1,B,C\n",
    );
  });

  test("the benchmark can be cancelled, runs in a Worker, and ends in a chart that a phone shows", async () => {
    const page = await open("", { viewport: { width: 340, height: 700 } });
    await page.getByRole("button", { name: "Run the benchmark" }).click();
    await page.getByRole("button", { name: "Cancel" }).click();
    expect(await page.locator("#running").textContent()).toBe("Cancelled.");
    await Promise.all([
      page.waitForEvent("worker"),
      page.getByRole("button", { name: "Run the benchmark" }).click(),
    ]);
    await page.locator("#chart table").waitFor({ timeout: 100_000 });
    expect(await page.locator(".winner").textContent()).toMatch(/^For 20 disks, the iterative bit trick/);
    expect(await page.locator(".answer ul").textContent()).toMatch(/first call/);
    expect(await page.locator("#chart caption").textContent()).toMatch(/^Moves a second/);
    expect(await page.locator(".axis").first().textContent()).toMatch(/^(?:10* [MG]){2,}$/);
    expect(await page.locator("#chart [scope=rowgroup]").allTextContents()).toEqual([
      "Recursive algorithms",
      "Iterative algorithms",
      "Copying ready blocks",
      "With a consumer",
    ]);
    expect(await page.locator("#chart tr", { hasText: "a formula" }).textContent()).toMatch(/range [\d.]+–/);
    await page.getByLabel("Show every contender").check();
    expect(await page.locator("#chart th").allTextContents()).toEqual(
      expect.arrayContaining(["recursion", "bit trick in Wasm", "bare copy", "generator", "hanoi-wasm text"]),
    );
    expect((await page.locator(".ours .dot").first().boundingBox()).x).toBeGreaterThan(30);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(340);
    expect(await seriousFindings(page)).toEqual([]);
  });

  test("the click that leaves a setting is not lost", async () => {
    const page = await open("#disks=12");
    await page.getByLabel("Disks", { exact: true }).fill("4");
    await page.getByRole("button", { name: "Step forward" }).click();
    expect(await read(page, "position")).toEqual([[4, 3, 2], [1], []]);
  });

  test("a random level has its seed in the link, and its game survives a reload with its redo", async () => {
    const page = await open();
    await page.getByRole("button", { name: "hard" }).click();
    await page.waitForURL(/#level=hard&seed=\d+&mode=play$/);
    const [from, to] = [await read(page, "from"), await read(page, "to")].map((end) =>
      typeof end === "number" ? tower(5, end) : end,
    );
    expect(distance(from, to)).toBe(24);
    await page.locator("hanoi-player").evaluate((player) => [player.step(3), player.step(-1)]);
    await page.reload();
    await page.getByRole("button", { name: "Redo" }).click();
    expect(distance(await read(page, "position"), to)).toBe(21);
  });

  test("a list outlives the legend, a link and play mode", async () => {
    const page = await open("#disks=2");
    const list = "A->B\nA->C\nB->A";
    await page.locator("#list").fill(list);
    await page.getByRole("button", { name: "Show where they stand" }).click();
    expect([await read(page, "disks"), await page.locator("#list").inputValue()]).toEqual([64, list]);
    await page.locator("[name=disks]").fill("2");
    await page.getByRole("button", { name: "See the replay" }).click();
    expect(await read(page, "verdict")).toMatchObject({ status: "unfinished", position: [[1], [], [2]] });
    await page.getByLabel("Mode").selectOption("play");
    expect(await page.getByRole("button", { name: "Hint" }).count()).toBe(1);
    await page.evaluate(() => location.assign("#disks=6&move=40"));
    await expect.poll(() => read(page, "move")).toBe(40n);
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("a link is not written over before the page has opened it", async () => {
    const page = await newPage();
    await page.clock.install();
    await page.goto(`${ADDRESS}#disks=2`);
    // Past the pause between writes, so the step is saved at once, ahead of the link's event.
    await page.clock.runFor(2000);
    const hash = await page.locator("hanoi-player").evaluate(async (player) => {
      location.assign("#disks=6&move=40");
      player.step();
      await new Promise((resolve) => addEventListener("hashchange", resolve));
      return location.hash;
    });
    expect([hash, await read(page, "move")]).toEqual(["#disks=6&move=40", 40n]);
    await page.getByRole("button", { name: "Step forward" }).click();
    await page.waitForURL(/#disks=6&move=41$/);
  });

  test.each([
    ["typed", (page) => page.locator("#list").fill("A->B\nA->C\nB->C"), /solved in 3 moves/],
    ["cleared", (page) => page.locator("#clear").click(), /^$/],
    ["dropped", (page) => page.evaluate(() => drop("A->B\nA->C\nB->C")), /solved in 3 moves/],
  ])("a file that is slow to read does not replace what was %s since", async (_, act, verdict) => {
    const page = await open();
    await page.locator("#list").fill("A->B\nA->C");
    await page.evaluate(() => {
      window.drop = (text, wait) => {
        const [dataTransfer, file] = [new DataTransfer(), new File([text], "moves.txt")];
        file.arrayBuffer = () => Promise.resolve(wait).then(() => new TextEncoder().encode(text).buffer);
        dataTransfer.items.add(file);
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      };
      drop("A->C", new Promise((resolve) => Object.assign(window, { finishReading: resolve })));
    });
    await act(page);
    await page.evaluate(() => finishReading());
    expect(await page.locator("#verdict").textContent()).toMatch(verdict);
  });

  test("the panel scrolls to the failing line of a long list, and says what it assumed", async () => {
    const page = await open();
    const lines = recursion(11).map(sentence).toSpliced(1499, 1);
    await page
      .locator("#files")
      .setInputFiles({ name: "long.txt", mimeType: "text/plain", buffer: Buffer.from(lines.join("\n")) });
    await expect
      .poll(() => page.locator("#verdict").textContent())
      .toMatch(/Line 150\d.*is inferred.*Judged lines 1 to 2046, assuming pegs A, B, C/);
    const [mark, box] = [
      await page.locator("#failing").boundingBox(),
      await page.locator("#list").boundingBox(),
    ];
    expect(mark.y > box.y && mark.y < box.y + box.height).toBe(true);
    expect(await page.locator("#gutter").textContent()).toContain("1502\n");
    expect(await read(page, "disks")).toBe(11);
  });

  test("several files get a verdict each, any peg may do, and a refused file is not green", async () => {
    const page = await open("#disks=1");
    const files = Object.entries({ "a.txt": "A->C\nTotal moves: 2", "b.txt": "A->B" });
    await page
      .locator("#files")
      .setInputFiles(
        files.map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })),
      );
    await expect
      .poll(() => page.locator("#results li").allTextContents())
      .toEqual([expect.stringMatching(/a.txt.*solved/), expect.stringMatching(/b.txt.*unfinished/)]);
    expect(await page.locator("#verdict").textContent()).toMatch(/is set above.*the total is given as 2/);
    await page.getByLabel("any peg").check();
    expect(await page.locator("#results .solved").count()).toBe(2);
    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(65e6)], "huge.bin"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
    await expect.poll(() => page.locator("#verdict.unreadable").textContent()).toMatch(/over 64 MB/);
  });

  test("with a list, the preview is the file, and an unreadable list has none", async () => {
    const page = await open();
    await page.locator("#list").fill("A->B\nA->C");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Download" }).click(),
    ]);
    const file = recursion(2).map(sentence).join("\n");
    expect([
      readFileSync(await download.path(), "utf8"),
      await page.locator("#preview").textContent(),
    ]).toEqual([`${file}\n`, file]);
    await page.locator("#list").fill("no idea");
    expect(await page.locator("#preview").textContent()).toMatch(/how many disks/);
  });

  test.each([
    ["light", 1100],
    ["dark", 360],
  ])(
    "%s, %i px wide: no view overflows or has a serious accessibility finding",
    async (colorScheme, width) => {
      const page = await open("", { colorScheme, viewport: { width, height: 800 } });
      for (const [link, list] of [
        ["#disks=64&move=1e18"],
        ["#mode=play&pegs=16"],
        ["#level=easy&seed=1&mode=play&rule=cyclic"],
        ["#rule=x"],
        ["#speed=1", "A->B\nB->C\nB->A"],
      ]) {
        await page.evaluate(
          (link) =>
            new Promise((resolve) => {
              addEventListener("hashchange", resolve, { once: true });
              location.assign(link);
            }),
          link,
        );
        if (list) await page.locator("#list").fill(list);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
        expect(await seriousFindings(page)).toEqual([]);
      }
    },
  );
});
