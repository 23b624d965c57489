const STACK = /[[(][\d\s,]*[\])]/g;
const PEG_LABEL = String.raw`(?:(?:peg|rod|pole|tower) ?\w\w?|\b(?:[a-ln-z]|left|middle|right|source|aux\w{0,9}|target)|[\ue000-\ue00f])`;
const LABELLED = new RegExp(`${PEG_LABEL}["']?(?: ?[:=] ?| (?:has|contains) |(?=\\[))$`, "i");
const JOINS_STACKS = new RegExp(`^[\\s,;|]*(?:["']?(?:${PEG_LABEL}|\\d(?=["']? ?:))["']? ?[:=]? ?)?$`, "i");
// "A: 3 2 1" and "Peg 2: empty", without brackets.
const BARE_STACK = new RegExp(
  `(?<!to |> ?)${PEG_LABEL} ?[:=] ?(?:\\d+(?:[ ,]{1,2}\\d+){0,99}(?! ?[-=>→]| to )|empty|-(?!>)|(?=[,;|]|$))`,
  "gi",
);
const NAMES_POSITION = /state|position|config|pegs|towers|board|initial|goal/i;

interface Stack {
  readonly start: number;
  readonly end: number;
  readonly disks: number[];
}

/** No list of moves has each number only once, and from 0 or 1 without a gap. */
function holdsEachDiskOnce(stacks: readonly Stack[]): boolean {
  const seen = new Set<number>();
  for (const { disks } of stacks) {
    for (const disk of disks) {
      if (seen.has(disk)) return false;
      seen.add(disk);
    }
  }
  return [...seen].every((disk) => disk < seen.size + (seen.has(0) ? 0 : 1));
}

/** Takes the positions out of a line, so that their numbers cannot be mistaken for moves. */
export function extractPositions(
  text: string,
  pegs: number,
): { rest: string; positions: number[][][]; showsPegs: boolean } {
  const runs: Stack[][] = [];
  let previous = -1;
  for (const { 0: found, index: start } of text.matchAll(STACK)) {
    const joins = previous >= 0 && start - previous < 24 && JOINS_STACKS.test(text.slice(previous, start));
    if (!joins) runs.push([]);
    previous = start + found.length;
    runs[runs.length - 1].push({ start, end: previous, disks: (found.match(/\d+/g) ?? []).map(Number) });
  }
  const positions: number[][][] = [];
  let [rest, copied, showsPegs] = ["", 0, false];
  const drop = (start: number, end: number): void => {
    // The brackets round a whole position go with it.
    const opens = /[[({]\s*$/.exec(text.slice(Math.max(copied, start - 8), start));
    const closes = /^[\s,]*[\])}]/.exec(text.slice(end, end + 8));
    rest += `${text.slice(copied, opens && closes ? start - opens[0].length : start)} `;
    copied = opens && closes ? end + closes[0].length : end;
  };
  for (const run of runs) {
    const before = (stack: Stack): string => text.slice(Math.max(0, stack.start - 24), stack.start);
    // A position that its writer got wrong is still no move.
    const isClaimed =
      run.length === pegs &&
      (NAMES_POSITION.test(before(run[0])) || run.some(({ disks }) => disks.length === 0));
    for (let index = 0; index < run.length; index++) {
      const stacks = run.slice(index, index + pegs);
      if (stacks.length === pegs && (isClaimed || holdsEachDiskOnce(stacks))) {
        positions.push(stacks.map(({ disks }) => disks));
        drop(stacks[0].start, stacks[pegs - 1].end);
        index += pegs - 1;
      } else if (run.length <= pegs && LABELLED.test(before(run[index]))) {
        showsPegs = true;
        drop(run[index].start, run[index].end);
      }
    }
  }
  rest += text.slice(copied);
  const bare = /[:=]/.test(rest) ? rest.replace(BARE_STACK, " ") : rest;
  return { rest: bare, positions, showsPegs: showsPegs || bare !== rest || positions.length > 0 };
}
