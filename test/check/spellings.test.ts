import { describe, expect, test } from "vitest";
import { check } from "../../src/index.js";
import { recursion, replay, tower } from "../support/oracles.js";

/** One line a move. `$d` is the disk, `$z` the disk from 0, `$n` the step, `$f` and `$t` the pegs, `$p` the position. */
function lines(template, names = "A B C", { head = "", foot = "", between = "\n" } = {}) {
  return (moves) => {
    const written = moves.map(({ disk, from, to }, index) => {
      const position = JSON.stringify(replay(tower(4), moves.slice(0, index + 1)).position);
      const fields = {
        d: disk,
        z: disk - 1,
        n: index + 1,
        f: names.split(" ")[from],
        t: names.split(" ")[to],
        p: position,
      };
      return template.replace(/\$([dznftp])/g, (_, field) => fields[field]);
    });
    return head + written.join(between) + foot;
  };
}

const triples = (moves) => moves.map(({ disk, from, to }) => [disk, from, to]);
const SENTENCE = "Move disk $d from $f to $t";
const [ZERO, ONE] = ["0 1 2", "1 2 3"];

const SPELLINGS = {
  ...Object.fromEntries(
    [
      SENTENCE,
      "MOVE DISC $d FROM ROD $f TO ROD $t.",
      "Move 1 disk from $f to $t",
      "Move the top disk from peg $f to peg $t",
      "Move a disk from tower $f onto tower $t!",
      "Take ring $d off $f and put it on $t",
      "Disk $d is moved from $f to $t",
      "Disk $d moves from $f to $t",
      "Moving disk $d from $f to $t...",
      "<move><from>$f</from><to>$t</to></move>",
      "$d.0,$f,$t",
      "Move to $t from $f disk $d",
      "From $f to $t: disk $d",
      "Move disk #$d from '$f' to '$t'",
      "Move disk $z from $f to $t",
      "$n) Move disk $d from $f to $t",
      "Move $n: disk $d, $f -> $t",
      "Move $n: $f to $t",
      "Move $d from $f to $t",
      "Step $n - Move disk $d from $f to $t (the peg was free)",
      "#$n $f => $t",
      "[$n] $f --> $t",
      "$d: $f → $t",
      "$f → $t (disk $d)",
      "$t <- $f",
      "D$d: $f-$t",
      "- **Disk $d**: `$f` ➡️ `$t`",
      "\\item $\\text{$f} \\rightarrow \\text{$t}$",
      "<li>Move disk $d from $f to $t</li>",
      "\x1b[32mMove\u00a0disk\u2003$d\tfrom $f to $t\x1b[0m",
      "$f $t",
      "$f$t",
      "$f-$t",
      "$f,$t",
      "$d $f $t",
      "$n\t$d\t$f\t$t",
      "$n. ($f, $t)",
      "($f, $t, $d)",
      "move($d, $f, $t).",
      "move $f $t",
      "Move(disk=$d, source='$f', target='$t')",
      "disk=$d from=$f to=$t",
      '{"to": "$t", "step": $n, "from": "$f", "disk": $d}',
      '{"fromPeg": "$f", "toPeg": "$t"}',
      "- disk: $d\n  from: $f\n  to: $t",
      "Disk $d to $t",
      "Move disk $d from $f to $t  $p",
      "Move disk $d from $f to $t\nA: 4 3 | B: 1 | C:",
      "Move disk $d from $f to $t\nPeg A: [4, 3, 2]\nPeg B: [1]\nPeg C: []\n",
      "Move disk $d from $f to $t:\n$p",
      "$n. Move disk $d from $f to $t\n   This frees the next disk for later.\n",
      "### Step $n: Move disk $d from $f to $t\n",
      "Déplacer le disque $d de la tour $f vers la tour $t",
      "Mova o disco $d do pino $f para o pino $t",
      "Sposta il disco $d da $f a $t",
      "Paso $n: mueve el disco $d de la torre $f a la torre $t",
      "Verplaats schijf $d van $f naar $t",
      "Przenieś krążek $d z $f na $t",
      "Переместить диск $d со стержня $f на стержень $t",
      "円盤$dを$fから$tへ移動",
      "将$d号盘子从$f柱移动到$t柱",
      "$d. diski $f'dan $t'ye taşı",
      "डिस्क $d को $f से $t पर ले जाएं",
      "انقل القرص $d من $f إلى $t",
      "Siirrä levy $d tangosta $f tankoon $t",
      "Hamisha sahani $d kutoka $f kwenda $t",
    ].map((template) => [template, lines(template)]),
  ),
  "numbers from 1": lines("Move disk $d from peg $f to peg $t", ONE),
  "numbers in Spanish": lines("Mover disco $d de $f a $t", ONE),
  "numbers with arrows": lines("$f -> $t", ZERO),
  "numbered pairs": lines("$n. $f $t", ONE),
  "glued names": lines("T$f->T$t", ONE),
  "lower case": lines("move disk $d from $f to $t", "a b c"),
  places: lines("Move disk $d from the $f peg to the $t peg", "left center right"),
  roles: lines("$f -> $t", "src aux dst"),
  "roles by letter": lines(SENTENCE, "S A D"),
  "T for temporary": lines(SENTENCE, "S T D"),
  xyz: lines("$f to $t", "X Y Z"),
  "roles beside letters": lines("Move disk $d from $f to $t", "source\u00a0A spare\u00a0B target\u00a0C"),
  "a judge's count": lines("$f $t", ONE, { head: "15\n", foot: "\n" }),
  "title and total": lines(SENTENCE, undefined, {
    head: "Tower of Hanoi from A to C\nSource: A, Target: C\n",
    foot: "\nTotal moves: 15\nDone!",
  }),
  "blank rows and CRLF": lines(SENTENCE, undefined, { head: "\ufeff", between: "\r\n\r\n" }),
  "carriage returns alone": lines(SENTENCE, undefined, { between: "\r" }),
  "a paragraph": lines("move disk $d from $f to $t", undefined, {
    head: "First, ",
    between: ". Then ",
    foot: ".",
  }),
  "commas on one line": lines("$f->$t", undefined, { head: "Solution: ", between: ", " }),
  "pairs on one line": lines("$f $t", ONE, { between: "; " }),
  "triples on one line": lines("$d,$f,$t", ZERO, { between: " " }),
  "letter pairs on one line": lines("$f$t", undefined, { between: " " }),
  "a JSON list of strings": lines('"$f->$t"', undefined, { head: '{"moves": [', between: ", ", foot: "]}" }),
  "Python with comments": lines("  ($d, $f, $t),  # step $n, from $f", ZERO, {
    head: "```python\nmoves = [\n",
    foot: "\n]\n```",
  }),
  "triples wrapped anywhere": (moves) => JSON.stringify(triples(moves)).replace(/(.{17},)/g, "$1\n"),
  "indented triples": (moves) => JSON.stringify({ moves: triples(moves) }, null, 2),
  "indented objects": (moves) => JSON.stringify(moves, ["to", "disk", "from"], 4),
  "objects with positions": lines('{"disk":$d,"from":$f,"to":$t,"state":$p}', ZERO),
  "CSV in any order": lines('"$t","$f",$n,"a note, with 2 numbers: 1",$d', undefined, {
    head: "to,from,step,note,disk\n",
  }),
  "CSV of roles": lines("$f,$t", ZERO, { head: "source,target\n" }),
  "CSV of roles, target first": lines("$t,$f", ZERO, { head: "target,source\n" }),
  TSV: lines("$n\t$f\t$t", ONE, { head: "Move No\tFrom peg\tTo peg\n" }),
  Markdown: lines("| $n | Disk $d | Peg $f | Peg $t | $p |", ONE, {
    head: "| # | Disk | From | To | State |\n|:-:|---|---|---|---|\n",
  }),
  "Markdown with arrows": lines("| $n | $f → $t |", undefined, { head: "| Step | Move |\n|---|---|\n" }),
  "planner pegs": lines("(move d$d peg$f peg$t)", ONE, { foot: "\n; cost = 15 (unit cost)" }),
};

const RIGHT = recursion(4);
// Move 6 lays disk 3 on disk 1.
const ILLEGAL = RIGHT.with(5, { disk: 3, from: 1, to: 0 });

describe.each(Object.entries(SPELLINGS))("%j", (_, spell) => {
  test("is read as a right, an illegal, an unfinished and an overlong list", () => {
    expect(check(spell(RIGHT), 4)).toMatchObject({ status: "solved", optimal: true, moves: 15 });
    expect(check(spell(RIGHT))).toMatchObject({ status: "solved", assumed: { disks: 4 } });
    expect(check(spell(ILLEGAL), 4)).toMatchObject({
      status: "illegal",
      moves: 5,
      error: { reason: "larger-on-smaller" },
    });
    expect(check(spell(RIGHT.slice(0, 14)), 4)).toMatchObject({
      status: "unfinished",
      moves: 14,
      remaining: 1n,
    });
    expect(check(spell([...RIGHT, { disk: 2, from: 0, to: 1 }]), 4)).toMatchObject({
      status: "illegal",
      moves: 15,
    });
  });
});

test("a planner's moves name what each disk rests on", () => {
  const plan = "(move d1 d2 peg2)\n(move d2 peg1 peg3)\n(move d1 peg2 d2)\n";
  expect(check(plan, 2)).toMatchObject({ status: "solved", moves: 3 });
  expect(check(plan.replace("d1 d2", "d1 d3"), 3)).toMatchObject({ status: "illegal", moves: 0 });
});

test("positions alone are a list, in any layout", () => {
  const positions = [0, ...RIGHT].map((_, made) => replay(tower(4), RIGHT.slice(0, made)).position);
  const layouts = [
    (list) => JSON.stringify(list),
    (list) => JSON.stringify(list, null, 2),
    (list) =>
      list
        .slice(1)
        .map((position, index) => `${index + 1}. ${JSON.stringify(position)}`)
        .join("\n"),
    (list) =>
      list
        .map(([a, b, c]) => `A: [${a.toReversed()}]  B: [${b.toReversed()}]  C: [${c.toReversed()}]`)
        .join("\n"),
  ];
  for (const layout of layouts) {
    expect(check(layout(positions))).toMatchObject({ status: "solved", moves: 15 });
    expect(check(layout(positions.toSpliced(7, 1)), 4)).toMatchObject({ status: "unreadable", moves: 6 });
  }
});

test("UTF-16 is read, with a byte-order mark or without", () => {
  for (const mark of ["\ufeff", ""]) {
    const little = Buffer.from(mark + lines(SENTENCE)(RIGHT), "utf16le");
    for (const bytes of [little, Buffer.from(little).swap16()])
      expect(check(bytes, { format: "text" }).optimal).toBe(true);
  }
});

test("given names may be anything, and are never second-guessed", () => {
  expect(check(lines(SENTENCE, "Home Büro 倉庫")(RIGHT), { names: ["Home", "Büro", "倉庫"] }).optimal).toBe(
    true,
  );
  expect(check(lines(SENTENCE, "C B A")(RIGHT), { names: ["C", "B", "A"] }).optimal).toBe(true);
  expect(check(lines(SENTENCE)(RIGHT), { names: ["1", "2", "3"] }).error.reason).toBe("unknown-peg");
});

test("unknown names, and two possible readings, are unreadable and name the way out", () => {
  expect(check(lines(SENTENCE, "red green blue")(RIGHT), 4)).toMatchObject({
    status: "unreadable",
    error: { message: expect.stringMatching(/red.*--names/) },
  });
  const { status, error } = check("1 -> 2", { disks: 1, to: 1 });
  expect([status, error.reason]).toEqual(["unreadable", "ambiguous"]);
  expect(error.message).toMatch(/0,1,2 or 1,2,3.*--names/);
});
