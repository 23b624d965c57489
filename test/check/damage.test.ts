import fc from "fast-check";
import { expect, test } from "vitest";
import { check, checkStream } from "../../src/index.js";
import { recursion } from "../support/oracles.js";

const peg = (index) => "ABC"[index];
/** How a move is written, what parts two, and what is round them all. */
const SPELLINGS = [
  [(m) => `Move disk ${m.disk} from ${peg(m.from)} to ${peg(m.to)}`, "\n"],
  [(m) => `Move disk ${m.disk} from ${peg(m.from)} to ${peg(m.to)}`, "\r\n\r\n"],
  [(m) => `Move disk ${m.disk} from ${peg(m.from)} to ${peg(m.to)}`, ". "],
  [(m, n) => `Step ${n}: disk ${m.disk} from peg ${m.from + 1} to peg ${m.to + 1}`, "\n"],
  [(m, n) => `${peg(m.from)} -> ${peg(m.to)} [${n}]`, "\n"],
  [(m) => `${peg(m.from)}->${peg(m.to)}`, ", "],
  [(m) => `${m.from + 1} ${m.to + 1}`, "\n"],
  [(m) => `[${m.disk}, ${m.from}, ${m.to}]`, ", ", "moves = [", "]"],
  [(m) => `move(${m.disk}, ${peg(m.from)}, ${peg(m.to)})`, "; "],
  [(m, n) => `${n},${m.disk},${peg(m.from)},${peg(m.to)}`, "\n", "move,disk,from,to\n"],
  [(m) => JSON.stringify(m), "\n"],
  [(m) => `Siirrä levy ${m.disk} tangosta ${peg(m.from)} tankoon ${peg(m.to)}`, "\n"],
  [(m, n) => `第${n}步:把${m.disk}号盘从${peg(m.from)}移到${peg(m.to)}`, "\n"],
];

const garbled = (write, move, n) => write({ ...move, to: 1 }, n).replace(/B(?=[^B]*$)|[12](?=\W*$)/, "?");
/** What stands in place of one move. */
const DAMAGE = {
  dropped: () => [],
  repeated: (write, move, n) => [write(move, n), write(move, n)],
  garbled: (write, move, n) => [garbled(write, move, n)],
  "garbled, added before": (write, move, n) => [garbled(write, move, n), write(move, n)],
  "garbled, added after": (write, move, n) => [write(move, n), garbled(write, move, n)],
  negated: (write, move, n) => [`Do not ${write(move, n)}`],
  "negated, added": (write, move, n) => [write(move, n), `never ${write(move, n)}`],
  "doubled up": (write, move, n) => [write(move, n), "Move 2 disks from A to B"],
  vague: (write, move, n) => ["Move the big disk to C", write(move, n)],
};

function* chunks(text, size) {
  const bytes = new TextEncoder().encode(text);
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

function damaged([write, between, head = "", foot = ""], damage, disks, place) {
  const moves = recursion(disks);
  const at = Math.floor(place * (moves.length - 1));
  const records = moves.flatMap((move, index) =>
    index === at ? DAMAGE[damage](write, move, index + 1) : write(move, index + 1),
  );
  return `${head}${records.join(between)}${foot}\n`;
}

test.each(SPELLINGS.map((spelling) => [spelling[0]({ disk: 1, from: 0, to: 2 }, 1) + spelling[1], spelling]))(
  "no damage to %j passes",
  (_, spelling) => {
    const [write, between, head = "", foot = ""] = spelling;
    for (const disks of [3, 12]) {
      const text =
        head +
        recursion(disks)
          .map((move, index) => write(move, index + 1))
          .join(between) +
        foot;
      expect(check(text, disks)).toMatchObject({ optimal: true, notes: [] });
    }
    const passed = [];
    for (const damage of Object.keys(DAMAGE)) {
      for (const [disks, place] of [2, 3, 5].flatMap((disks) => [0, 0.5, 1].map((place) => [disks, place]))) {
        for (const to of [undefined, "any"]) {
          if (check(damaged(spelling, damage, disks, place), { disks, to }).status === "solved")
            passed.push([damage, disks, place].join());
        }
      }
    }
    expect([...new Set(passed)].join("; ")).toBe("");
  },
);

test("past every buffer, damage is found at its move, in chunks of any size", async () => {
  const places = fc.constantFrom(0, 0.25, 0.2502, 0.5, 0.9, 1);
  const arguments_ = [fc.constantFrom(...SPELLINGS), fc.constantFrom(...Object.keys(DAMAGE)), places];
  await fc.assert(
    fc.asyncProperty(
      ...arguments_,
      fc.constantFrom(61, 4096, 16385, 1 << 18),
      async (spelling, damage, place, size) => {
        const text = damaged(spelling, damage, 12, place);
        const verdict = check(text, 12);
        expect(verdict.status).not.toBe("solved");
        // What follows a dropped move may be legal for long.
        if (damage !== "dropped") expect(Math.abs(verdict.moves - Math.floor(place * 4094))).toBeLessThan(2);
        expect(await checkStream(chunks(text, size), 12)).toEqual(verdict);
      },
    ),
    { numRuns: 120 },
  );
});

test("a short list with wrong numbers is judged as its arrays are", () => {
  const forms = [
    (moves) => JSON.stringify(moves),
    (moves) => moves.map((move) => `move(${move.join(", ")})`).join("\n"),
  ];
  const same = (moves, puzzle) => {
    const { status, moves: played } = check(moves, puzzle);
    const names = [..."012345"].slice(0, puzzle.pegs);
    for (const form of forms)
      expect(check(form(moves), { ...puzzle, names }), form(moves)).toMatchObject({ status, moves: played });
  };
  for (const disks of ["134", "321", "123"])
    same(
      recursion(2).map(({ from, to }, index) => [Number(disks[index]), from, to]),
      { disks: 2, pegs: 3 },
    );
  same(JSON.parse("[[2,4,0],[3,5,4],[2,0,5],[4,1,0],[1,2,1]]"), { disks: 4, pegs: 6 });
  const slip = fc.tuple(fc.nat(6), fc.nat(2), fc.integer({ min: 1, max: 2 }));
  fc.assert(
    fc.property(fc.array(slip, { maxLength: 3 }), (slips) => {
      const moves = recursion(3).map(({ disk, from, to }) => [disk, from, to]);
      for (const [move, field, value] of slips) moves[move][field] = value;
      same(moves, { disks: 3, pegs: 3 });
    }),
  );
});

test.each(["Move disk <img src=x onerror=alert(1)>", "Move disk somewhere else entirely if you like"])(
  "%s between two moves is a step that cannot be read",
  (step) => {
    const text = recursion(3).map(SPELLINGS[0][0]).toSpliced(3, 0, step).join("\n");
    expect(check(text, 3)).toMatchObject({ status: "unreadable", error: { line: 4 } });
  },
);
