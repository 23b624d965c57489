// Files for analysis: formats by name, NumPy's format, and tallies.
import { readdirSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { hanoi, run, scratch } from "../support/process.js";

const printed = (args) => hanoi(args, { encoding: "buffer" }).stdout;

test.each(["csv", "json", "jsonl", "bin", "npy"])(
  "the ending .%s chooses the format, unless --format does",
  (ending) => {
    const cwd = scratch();
    for (const args of [`m.${ending}`, `m.${ending.toUpperCase()}.gz`, `own.${ending} --format arrow`])
      hanoi(`2 -o ${args}`, { cwd });
    const expected = printed(`2 --format ${ending === "bin" ? "bytes" : ending}`);
    expect(readFileSync(join(cwd, `m.${ending}`))).toEqual(expected);
    expect(gunzipSync(readFileSync(join(cwd, `m.${ending.toUpperCase()}.gz`)))).toEqual(expected);
    expect(readFileSync(join(cwd, `own.${ending}`), "utf8")).toBe("A->B\nA->C\nB->C\n");
  },
);

test("an ending that cannot be written is refused, with the way there", () => {
  const cwd = scratch();
  expect(hanoi("2 -o m.parquet", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/DuckDB/),
  });
  expect(readdirSync(cwd)).toEqual([]);
});

test("a NumPy file has its size, shards and resumes, and the checker names it", () => {
  const [cwd, whole] = [scratch(), printed("17 --format npy")];
  expect(hanoi("17 --format npy --size").stdout).toBe(`${whole.length}\n`);
  expect(
    Buffer.concat([1, 2, 3].map((shard) => printed(`17 --format npy --shard ${shard}/3`))).equals(whole),
  ).toBe(true);
  hanoi("17 -o m.npy", { cwd });
  truncateSync(join(cwd, "m.npy"), 1001);
  hanoi("17 -o m.npy --resume", { cwd });
  expect(readFileSync(join(cwd, "m.npy")).equals(whole)).toBe(true);
  expect(hanoi("check m.npy", { cwd })).toMatchObject({ status: 2, stdout: expect.stringMatching(/NumPy/) });
});

test.runIf(process.env.RESEARCH_PYTHON)("NumPy, pandas and DuckDB read what plain recursion makes", () => {
  const cwd = scratch();
  for (const args of ["18 -o moves.npy", "300 --skip 2**299-1 --take 300 -o wide.npy", "0 -o none.npy"])
    hanoi(args, { cwd });
  const [, example] = /```py\n(.*?)```/s.exec(readFileSync("docs/formats.md", "utf8"));
  const program = `${example}
def hanoi(n, a, b, c): return hanoi(n - 1, a, c, b) + [(n, a, c)] + hanoi(n - 1, b, a, c) if n else []
assert moves.tolist() == hanoi(18, 0, 1, 2) and list(frame.columns) == ["disk", "from", "to"]
assert duckdb.sql("select count(*) from 'moves.parquet' where disk = 1").fetchone() == (2 ** 17,)
assert numpy.load("wide.npy").tolist() == [(300, 0, 2)] + hanoi(9, 1, 0, 2)[:299]
assert numpy.load("none.npy").shape == (0,)`;
  expect(run(process.env.RESEARCH_PYTHON, ["-c", program], { cwd })).toMatchObject({ status: 0, stderr: "" });
});

test("count --tally prints CSV, with names that stay text", () => {
  expect(hanoi("count 2 --tally --names =a,b,c").stdout).toBe(
    `disk,from,to,count\n1,"'=a",b,1\n1,b,c,1\n2,"'=a",c,1\n`,
  );
});
