import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { answer as answerInParts, cautions, sentencesOf } from "../../bench/answer.js";
import {
  alternation,
  bitTrick,
  blockCopy,
  explicitStack,
  memoised,
  recursion as textbook,
  toOneDisk,
  trampoline,
  unrolled,
} from "../../bench/contenders/algorithms.js";
import { timeInWords } from "../../bench/figures.js";
import { compare } from "../../bench/index.js";
import { bytesOf, firstDifference, moveOfRecursion, recursion } from "../support/oracles.js";
import { hanoi, has, node, scratch, shell } from "../support/process.js";

const answer = (rows) => sentencesOf(answerInParts(rows));

const SOLVER = `export default function (disks, out) {
  let at = 0;
  const go = (n, a, b, c) => n && (go(n - 1, a, c, b), (out[at++] = (a << 4) | c), go(n - 1, b, a, c));
  go(disks, 0, 1, 2);
}`;

test.each([
  textbook,
  toOneDisk,
  unrolled,
  memoised,
  trampoline,
  explicitStack,
  alternation,
  bitTrick,
  blockCopy,
])("%o writes the solution and nothing past it", (write) => {
  for (const disks of [1, 2, 3, 4, 5, 15, 16, 17, 18, 19]) {
    const out = new Uint8Array(2 ** disks);
    write(disks, out);
    expect(firstDifference(out, [...bytesOf(recursion(disks)), 0])).toBe(-1);
  }
});

test("compare verifies its contenders and resolves to plain rows", async () => {
  const rows = await compare({ disks: 10, only: ["hanoi-wasm bytes"] });
  expect(rows[0]).toMatchObject({
    name: "recursion",
    language: "TypeScript",
    disks: 10,
    moves: 1023,
    ratio: 1,
  });
  expect(rows.length).toBe(2);
  expect(rows.filter((row) => !(row.movesPerSecond > 0 && row.marginOfError >= 0))).toEqual([]);
  await expect(compare({ disks: 3, contenders: { idle() {} } })).rejects.toThrow(
    /idle is wrong: move 1 .* nothing/,
  );
});

test("a user's solver is raced under its file's name, which stays text in the chart", () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "<a&b>.mjs"), SOLVER);
  const { stdout } = hanoi(
    ["bench", "--disks", "4..5", "--only", "recursion", "--with", "<a&b>.mjs", "--json", "--svg", "c.svg"],
    { cwd },
  );
  expect(JSON.parse(stdout).rows.map(({ name, disks }) => name + disks)).toEqual([
    "recursion4",
    "<a&b>4",
    "recursion5",
    "<a&b>5",
  ]);
  expect(readFileSync(join(cwd, "c.svg"), "utf8")).toContain("&#60;a&#38;b&#62;");
});

test("a wrong solver exits 1 with its first wrong move", () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "mine.mjs"), SOLVER.replace(/}$/, "out[4] = 1; }"));
  expect(hanoi("bench --disks 3 --with mine.mjs", { cwd })).toMatchObject({
    status: 1,
    stderr: "hanoi: mine is wrong: move 5 should be peg 1 to peg 0, but it wrote peg 0 to peg 1.\n",
  });
});

test.runIf(has("cc"))("the rows in C run from any folder, and say so where there is no compiler", () => {
  const args = ["bench", "--disks", "9", "--only", "recursion in C,recursion in C -O2,bit trick in C"];
  expect(hanoi(args, { cwd: scratch() }).stdout).toMatch(
    /recursion in C .*×.*\n {2}recursion in C -O2 .*×.*\n {2}bit trick in C .*×/s,
  );
  expect(hanoi(args, { env: { CC: "absent" } })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/in C +needs cc/),
  });
});

test("the bit trick in SIMD is verified at every size, and says so where it cannot start", async () => {
  const rows = await compare({
    disks: [1, 2, 4, 5, 7, 8, 9, 10, 12],
    budget: 0.01,
    only: ["bit trick in SIMD"],
  });
  expect(rows.filter(({ movesPerSecond }) => movesPerSecond > 0).length).toBe(18);
  const refused = node([
    "--require",
    "./test/support/no-wasm.cjs",
    "dist/cli.cjs",
    "bench",
    "--disks",
    "4",
    "--budget",
    "1",
  ]);
  expect(refused.stdout).toMatch(/bit trick in SIMD +needs SIMD/);
});

test("a report has its samples, its first calls and where it was made", () => {
  const report = JSON.parse(
    hanoi([
      "bench",
      "--disks",
      "12",
      "--json",
      "--only",
      "memoised recursion,bit trick in SIMD,hanoi-wasm text",
    ]).stdout,
  );
  expect(report).toMatchObject({
    version: JSON.parse(readFileSync("package.json", "utf8")).version,
    system: expect.stringMatching(/\w/),
  });
  expect(Date.parse(report.date)).toBeLessThanOrEqual(Date.now());
  expect(report.rows.map(({ samples, firstCallSeconds }) => [samples.length, firstCallSeconds > 0])).toEqual(
    Array(4).fill([9, true]),
  );
});

test("too few rounds name no winner", () => {
  const rows = [BASELINE, rowOf("bit trick", 3, 4, 4.2, { samples: [3, 4, 4.2] })];
  expect([...answer(rows), ...cautions(rows)].join()).toMatch(
    /^The machine was too busy to tell.*too few rounds.*not timed steadily/,
  );
});

test("a solver that hands back a cached array is marked", async () => {
  const cache = [];
  const cached = (disks) => {
    cache[disks] ??= bytesOf(recursion(disks));
    return cache[disks];
  };
  const rows = await compare({ disks: 20, only: [], contenders: { cached } });
  expect(rows.map(({ beatsFill }) => beatsFill)).toEqual([undefined, true]);
  expect(answer(rows).join()).toMatch(/cannot be writing its moves/);
});

test("a coarse clock gets longer samples, or is named", async () => {
  const exact = performance.now.bind(performance);
  const clock = vi.spyOn(performance, "now").mockImplementation(() => 16 * Math.floor(exact() / 16));
  onTestFinished(() => clock.mockRestore());
  await expect(compare({ disks: 10, budget: 1 })).rejects.toThrow(/clock .* 16 ms/);
  const rows = await compare({ disks: 10, budget: 3, only: [] });
  expect(rows[0].samples.filter((speed) => speed > 1e11)).toEqual([]);
});

test("a worker that never answers costs the race only its first call", async () => {
  vi.spyOn(process, "execPath", "get").mockReturnValue("");
  vi.stubGlobal(
    "Worker",
    class {
      terminate() {}
    },
  );
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const hurry = setInterval(() => vi.advanceTimersByTime(60_000), 50);
  onTestFinished(() => {
    clearInterval(hurry);
    vi.useRealTimers();
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
  });
  const [row] = await compare({ disks: 10, budget: 1, only: [] });
  expect(row).toMatchObject({ name: "recursion", moves: 1023, firstCallSeconds: null });
});

test("a saved run's control characters do not reach the terminal", () => {
  const cwd = scratch();
  writeFileSync(
    join(cwd, "a.json"),
    JSON.stringify({ runtime: "a\x1b[2J", cpu: "\x07", rows: [BASELINE, rowOf("b\x1b[1m", 2, 2, 2)] }),
  );
  expect(hanoi("bench --from a.json a.json", { cwd }).stdout.replaceAll("\n", "")).toMatch(/^\P{Cc}+$/u);
});

test("a solver may return its moves, and is told when it returns something else", async () => {
  const contenders = {
    array: (disks, from = 0) => recursion(disks, from),
    lazy: (disks) => recursion(disks).values(),
  };
  const rows = await compare({ disks: 4, only: [], contenders });
  expect(rows.map(({ name, delivery }) => `${name} ${delivery}`)).toEqual([
    "recursion bytes",
    "array objects",
    "lazy objects",
  ]);
  await expect(
    compare({ disks: 3, only: [], contenders: { short: (disks) => recursion(disks).slice(1) } }),
  ).rejects.toThrow(/move 1 is illegal/);
  await expect(
    compare({ disks: 3, only: [], contenders: { count: (disks) => 2 ** disks - 1 } }),
  ).rejects.toThrow(/returned 7/);
});

test("a program is verified, and raced through a pipe beside ours", () => {
  const race = (file) =>
    hanoi([
      "bench",
      "--disks",
      "5",
      "--only",
      "recursion",
      "--json",
      "--exec",
      `node examples/class/${file}`,
    ]);
  const [, theirs, ours] = JSON.parse(race("right.mjs").stdout).rows;
  expect([theirs.delivery, theirs.startUp.seconds > 0, ours.name]).toEqual([
    "pipe",
    true,
    "hanoi-wasm piped text",
  ]);
  expect(race("one-fewer.mjs")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/is wrong for 5 disks/),
  });
  expect(hanoi("bench --with ./mine").stderr).toMatch(/--exec '.\/mine \{disks\}'/);
});

test("every contender has a row, with its kind, depth and memory", async () => {
  const rows = await compare({ disks: 14, budget: 2 });
  const facts = Object.fromEntries(rows.map((row) => [row.name, [row.kind, row.stackDepth, row.extraBytes]]));
  expect(rows.length).toBe(24);
  // The textbook has a call for each disk and one for none. The unrolled one stops at three disks.
  expect(facts).toMatchObject({
    recursion: ["recursive", 15, null],
    "recursion to one disk": ["recursive", 14, null],
    "unrolled recursion": ["recursive", 12, null],
    "explicit stack": ["iterative", 1, 4 * 14],
    "bit trick": ["iterative", 1, 0],
    "hanoi-wasm bytes": ["blocks", 1, expect.any(Number)],
    "bare copy": ["limit", 1, null],
  });
  for (const { ratio, ratioRange, seconds, movesPerSecond } of rows) {
    expect(ratioRange[0] <= ratio && ratio <= ratioRange[1]).toBe(true);
    expect(seconds * movesPerSecond).toBeCloseTo(2 ** 14 - 1);
  }
});

test("a tower too large for the budget is projected from a verified opening, and an overflow is a result", async () => {
  const contenders = {
    endless: (disks) => contenders.endless(disks) + 1,
    *lazy(disks) {
      for (let index = 0n; index < 2n ** BigInt(disks) - 1n; index++) yield moveOfRecursion(disks, index);
    },
  };
  const [textbook, endless, lazy, trick] = await compare({
    disks: 64,
    budget: 0.5,
    only: ["bit trick"],
    contenders,
  });
  expect(textbook).toMatchObject({ projected: true, stackDepth: 65 });
  expect(endless).toMatchObject({ kind: "yours", overflowed: true, movesPerSecond: 0 });
  expect([lazy.projected, (trick.seconds * trick.movesPerSecond) / 2 ** 64]).toEqual([
    true,
    expect.closeTo(1),
  ]);
  await expect(compare({ disks: 64, budget: 0.2, only: [], contenders: { idle() {} } })).rejects.toThrow(
    /idle is wrong/,
  );
  await expect(compare({ disks: 10001 })).rejects.toThrow(/1 to 10,000/);
});

const rowOf = (name, low, ratio, high, more = {}) => ({
  name,
  kind: "iterative",
  disks: 20,
  moves: 2 ** 20 - 1,
  movesPerSecond: ratio * (2 ** 20 - 1),
  ratio,
  ratioRange: [low, high],
  marginOfError: 1,
  samples: [],
  projected: false,
  stackDepth: 1,
  extraBytes: 0,
  ...more,
});
const BASELINE = rowOf("recursion", 1, 1, 1);

test.each([
  [[3, 4, 4.2], "is 4 times as fast as textbook recursion (250 ms against 1 s)."],
  [[0.4, 0.5, 0.55], "takes 2 times as long as textbook recursion (2 s against 1 s)."],
  [[0.9, 1.25, 1.5], "is too close to call against textbook recursion (800 ms against 1 s)."],
  [[1.02, 1.04, 1.05], "is too close to call against textbook recursion (960 ms against 1 s)."],
])("the answer follows the ratios %j", (ratios, ending) => {
  const rows = [BASELINE, rowOf("bit trick", ...ratios)];
  expect(answer(rows)[0]).toBe(`For 20 disks, the iterative bit trick ${ending}`);
  expect(/Calls cost time/.test(answer(rows).join())).toBe(ratios[1] === 4);
  expect(/busy/.test(cautions(rows).join())).toBe(ratios[0] === 0.9);
});

test.each([
  [1, 1e9, "1 ns"],
  [40, 2 ** 40 / 11_520, "3.2 hours"],
  [64, 1, "580,000,000,000 years"],
  [10000, 1, "6.3e+3002 years"],
])("%i disks at %f moves a second take %s", (disks, movesPerSecond, words) => {
  expect(timeInWords({ disks, movesPerSecond })).toBe(words);
});

test("a list of sizes gives a table of seconds, as text and as CSV", () => {
  const args = "bench --disks 4,60 --budget 0.2";
  expect(hanoi(args).stdout).toMatch(/For 4 disks.*Recursive algorithms.*\n +60 +~[\d,.]+ years/s);
  expect(hanoi(`${args} --only alternation --csv`).stdout).toMatch(
    /^disks,recursion,alternation,projected\n4,[\d.]+e-\d,[\d.]+e-\d,\n60,[\d.]+e\+\d+,[\d.]+e\+\d+,recursion \/ alternation\n$/,
  );
});

test("saved runs, of this release and of the last, are printed and drawn side by side", () => {
  const cwd = scratch();
  const older = [BASELINE, rowOf("bit trick", 0, 2, 0)].map(
    ({ name, disks, moves, movesPerSecond, ratio }) => ({
      name,
      disks,
      moves,
      movesPerSecond,
      ratio,
      marginOfError: 1,
    }),
  );
  const sweep = [BASELINE, rowOf("bit trick", 3, 4, 4.2), { ...BASELINE, disks: 50, projected: true }];
  writeFileSync(join(cwd, "a.json"), JSON.stringify({ runtime: "Node 20", cpu: "x", rows: older }));
  writeFileSync(
    join(cwd, "b.json"),
    `\ufeff${JSON.stringify({ runtime: "Bun 1", cpu: "x", rows: sweep })}`,
    "utf16le",
  );
  expect(hanoi("bench --from a.json b.json --svg c.svg", { cwd }).stdout).toMatch(
    /Node 20 +Bun 1.*bit trick +2.1 M \(2×\) +4.19 M \(4×\)/s,
  );
  expect(readFileSync(join(cwd, "c.svg"), "utf8")).toMatch(/stroke-dasharray.*recursion, Bun 1/);
  hanoi("bench --from a.json --svg c.svg", { cwd });
  expect(readFileSync(join(cwd, "c.svg"), "utf8").match(/<circle/g).length).toBe(2 + 2);
  expect(hanoi("bench --from c.svg", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/not a saved run/),
  });
});

function savedRun(rows) {
  const cwd = scratch();
  writeFileSync(join(cwd, "a.json"), JSON.stringify({ runtime: "Node 20", cpu: "x", rows }));
  return {
    ...hanoi("bench --from a.json --svg c.svg", { cwd }),
    cwd,
    svg: readFileSync(join(cwd, "c.svg"), "utf8"),
  };
}

test("the first sentence says when unrolled recursion beats the bit trick", () => {
  const firstFor = (ratio) =>
    answer([BASELINE, rowOf("unrolled recursion", ratio, ratio, ratio), rowOf("bit trick", 3, 3, 3)])[0];
  expect(firstFor(5)).toMatch(/3 times as fast.*but unrolled recursion beats it \(200 ms\)/);
  expect(firstFor(2)).not.toMatch(/unrolled/);
});

test("a machine that was too busy is named first, and in the chart", () => {
  const { stdout, svg } = savedRun([BASELINE, rowOf("bit trick", 0.8, 9, 20)]);
  expect([stdout, svg]).toEqual([
    expect.stringMatching(/^The machine was too busy to tell/),
    expect.stringMatching(/too busy to tell/),
  ]);
  expect(stdout).not.toMatch(/too close/);
  expect(savedRun([BASELINE, rowOf("bit trick", 8, 9, 10)]).svg).not.toMatch(/busy/);
});

test("the answer gives the figure with a consumer, against recursion with the same one", () => {
  const rows = [BASELINE, rowOf("recursion + consumer", 0.5, 0.5, 0.5), rowOf("runs() + consumer", 1, 1, 1)];
  expect(answer(rows).join()).toMatch(/with a consumer.*runs\(\) is 2 times as fast as recursion/);
});

test("a projected size gets no dot, and a chart no name of another kind", () => {
  const { svg, cwd } = savedRun([
    BASELINE,
    { ...BASELINE, disks: 22 },
    { ...BASELINE, disks: 50, projected: true },
  ]);
  expect(svg.match(/<circle/g)).toHaveLength(2);
  expect(hanoi("bench --from a.json --svg x.png", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/ends in .svg/),
  });
});

test("threads have a row only where they pay, and it is a first call", () => {
  const { rows } = JSON.parse(
    hanoi(["bench", "--disks", "20,28", "--budget", "0.5", "--json", "--only", "hanoi-wasm threads"]).stdout,
  );
  const threads = rows.filter(({ name }) => name === "hanoi-wasm threads");
  expect(threads).toMatchObject([{ disks: 28, projected: false, firstCallSeconds: threads[0].seconds }]);
});

test("a program's start-up is never projected, however small the budget", () => {
  const slowStart = `sh -c 'sleep 0.05; exec "$0" dist/cli.cjs "$1" --format bytes' "${process.execPath}" {disks}`;
  const { rows } = JSON.parse(
    hanoi(["bench", "--disks", "22", "--budget", "0.1", "--only", "recursion", "--json", "--exec", slowStart])
      .stdout,
  );
  expect(rows.slice(1).map(({ moves }) => moves)).toEqual([2 ** 22 - 1, 2 ** 22 - 1]);
});

test.runIf(process.platform === "linux")(
  "with little address space, only the Wasm rows are unavailable",
  () => {
    const { rows } = JSON.parse(
      shell('ulimit -v 2097152; hanoi bench --disks 8 --json --only "bit trick in Wasm,hanoi-wasm bytes"')
        .stdout,
    );
    expect(rows.map(({ movesPerSecond }) => movesPerSecond > 0)).toEqual([true, !rows[1].unavailable, true]);
  },
);
