// Independent answers: plain recursion and breadth-first search, sharing no code with the library.

export function recursion(disks, from = 0, to = 2, moves = []) {
  if (disks === 0 || from === to) return moves;
  const via = 3 - from - to;
  recursion(disks - 1, from, via, moves);
  moves.push({ disk: disks, from, to });
  return recursion(disks - 1, via, to, moves);
}

/** The move at an index, found by going down the recursion's tree. */
export function moveOfRecursion(disks, index, from = 0, to = 2) {
  for (let disk = disks; ; disk--) {
    const half = (1n << BigInt(disk - 1)) - 1n;
    if (index === half) return { disk, from, to };
    if (index < half) to = 3 - from - to;
    else [from, index] = [3 - from - to, index - half - 1n];
  }
}

export const bytesOf = (moves) => Uint8Array.from(moves, ({ from, to }) => from * 16 + to);
export const codes = (moves) => Array.from(moves, ({ disk, from, to }) => disk * 256 + from * 16 + to);
export const sentence = ({ disk, from, to }) => `Move disk ${disk} from ${"ABCD"[from]} to ${"ABCD"[to]}`;

/** `pegOf` lists the peg of each disk, smallest first. */
export function positionFrom(pegOf, pegs = 3) {
  const position = Array.from({ length: pegs }, () => []);
  for (let disk = pegOf.length; disk > 0; disk--) position[pegOf[disk - 1]].push(disk);
  return position;
}

export const tower = (disks, peg = 0, pegs = 3) => positionFrom(Array(disks).fill(peg), pegs);

export function allPositions(disks, pegs = 3) {
  const digits = (code) => Array.from({ length: disks }, (_, disk) => Math.floor(code / pegs ** disk) % pegs);
  return Array.from({ length: pegs ** disks }, (_, code) => positionFrom(digits(code), pegs));
}

export function isLegal(position, { disk, from, to }, rule = "classic") {
  const top = position[from]?.at(-1);
  if (top === undefined || !position[to] || from === to || (disk ?? top) !== top) return false;
  if (rule === "cyclic" && (from + 1) % position.length !== to) return false;
  if (Array.isArray(rule) && !rule.some((pair) => pair[0] === from && pair[1] === to)) return false;
  if (rule === "adjacent" && Math.abs(from - to) !== 1) return false;
  return (position[to].at(-1) ?? Infinity) > top;
}

/** Plays moves until one is illegal. */
export function replay(start, moves, rule = "classic") {
  const position = start.map((stack) => [...stack]);
  let legal = 0;
  for (const move of moves) {
    if (!isLegal(position, move, rule)) break;
    position[move.to].push(position[move.from].pop());
    legal++;
  }
  return { position, legal };
}

export function legalMoves(position, rule = "classic") {
  const all = position.flatMap((stack, from) => position.map((_, to) => ({ disk: stack.at(-1), from, to })));
  return all.filter((move) => isLegal(position, move, rule));
}

/** The distance from `start` to every position, by its JSON. */
export function distancesFrom(start, rule = "classic") {
  const distances = new Map([[JSON.stringify(start), 0]]);
  for (const [key, distance] of distances) {
    const position = JSON.parse(key);
    for (const move of legalMoves(position, rule)) {
      const next = JSON.stringify(replay(position, [move], rule).position);
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

export const distance = (start, goal, rule) => distancesFrom(start, rule).get(JSON.stringify(goal));

/** Far quicker than a deep comparison, for long lists. -1 if there is no difference. */
export function firstDifference(a, b) {
  for (let index = 0; index < Math.max(a.length, b.length); index++) if (a[index] !== b[index]) return index;
  return -1;
}

/** Dijkstra's search: the least [cost, moves] from `start` to every position, by its JSON. */
export function cheapestFrom(start, rule, costs) {
  const settled = new Map();
  const open = [[0, 0, start]];
  while (open.length > 0) {
    const [cost, moves, position] = open.sort((a, b) => b[0] - a[0] || b[1] - a[1]).pop();
    if (settled.has(JSON.stringify(position))) continue;
    settled.set(JSON.stringify(position), [cost, moves]);
    for (const move of legalMoves(position, rule))
      open.push([cost + costs[move.from][move.to], moves + 1, replay(position, [move], rule).position]);
  }
  return settled;
}

/** Every move between three pegs. */
export const PAIRS = [
  [0, 1],
  [0, 2],
  [1, 0],
  [1, 2],
  [2, 0],
  [2, 1],
];
