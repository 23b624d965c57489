// Small jobs as anyone would write them with the textbook recursion. Each has its own, so that none slows another.
import type { Move, Position } from "../../src/index.js";

export function moves(disks: number): Move[] {
  const all: Move[] = [];
  const go = (disk: number, from: number, via: number, to: number): void => {
    if (disk === 0) return;
    go(disk - 1, from, to, via);
    all.push({ disk, from, to });
    go(disk - 1, via, from, to);
  };
  go(disks, 0, 1, 2);
  return all;
}

export function csv(disks: number): string {
  const lines = ["move,disk,from,to"];
  const go = (disk: number, from: string, via: string, to: string): void => {
    if (disk === 0) return;
    go(disk - 1, from, to, via);
    lines.push(`${lines.length},${disk},${from},${to}`);
    go(disk - 1, via, from, to);
  };
  go(disks, "A", "B", "C");
  return `${lines.join("\n")}\n`;
}

export function positions(disks: number): Position[] {
  const pegs = [Array.from({ length: disks }, (_, level) => disks - level), [], []];
  const all = [pegs.map((stack) => stack.slice())];
  const go = (disk: number, from: number, via: number, to: number): void => {
    if (disk === 0) return;
    go(disk - 1, from, to, via);
    pegs[to].push(pegs[from].pop() as number);
    all.push(pegs.map((stack) => stack.slice()));
    go(disk - 1, via, from, to);
  };
  go(disks, 0, 1, 2);
  return all;
}

export function positionLines(disks: number): string {
  const lines = positions(disks).map((position) => JSON.stringify(position));
  return `${lines.slice(1).join("\n")}\n`;
}
