// All that the page knows. Each panel reads this and asks for changes; none keeps a copy, or tells another.

import type { Link } from "../player/link.js";
import type { Finding } from "./finding.js";
import { LEVELS, levelEnds } from "./levels.js";

/** A puzzle as the visitor gave it. A level supplies `from` and `to`, and `anyPeg` hides `to` without erasing it. */
export type PuzzleChoice = Omit<Link, "mode" | "move" | "speed"> & { readonly anyPeg?: boolean };

/** A pasted list or a file, or why the file was refused. */
export interface Entry {
  readonly name: string;
  readonly list: string | Uint8Array;
  readonly refusal?: string;
}

export interface State {
  readonly puzzle: PuzzleChoice;
  readonly mode?: string;
  /** Where the player was opened. It goes on from there by itself. */
  readonly openedAt: Pick<Link, "move" | "speed">;
  readonly entries: readonly Entry[];
  readonly chosen?: Entry;
  /** The player shows the chosen list, and not the solution of its puzzle. */
  readonly showsList?: boolean;
  /** The visitor has asked for the lists to be judged by the level. */
  readonly judgesByLevel?: boolean;
  /** "Any peg" applies only to the lists, because changing the puzzle would restart a level or a game that has begun. */
  readonly judgesAnyPeg?: boolean;
  /** For each entry that has been judged, its finding, or why it has none. */
  readonly findings: ReadonlyMap<Entry, Finding | string>;
}

export class Store {
  state: State = { puzzle: {}, openedAt: {}, entries: [], findings: new Map() };
  readonly #panels: { readonly show: (state: State, shown?: State) => void; shown?: State }[] = [];

  /** Calls `show` now and after each change, with the state that it last saw. */
  subscribe(show: (state: State, shown?: State) => void): void {
    this.#panels.push({ show });
    this.#tell();
  }

  update(change: Partial<State>): void {
    const next = { ...this.state, ...change };
    const isSamePuzzle = judgeAlike(next, this.state);
    this.state = isSamePuzzle ? next : { ...next, findings: new Map() };
    this.#tell();
  }

  /** Shows what a link names. The lists stay in their panel. */
  open({ mode, move, speed, ...puzzle }: Link): void {
    const anyPeg = puzzle.to === "any";
    this.update({
      puzzle: { ...puzzle, level: puzzle.level?.toLowerCase(), anyPeg, to: anyPeg ? undefined : puzzle.to },
      mode,
      openedAt: { move, speed },
      showsList: false,
      judgesByLevel: false,
      judgesAnyPeg: false,
    });
  }

  #tell(): void {
    for (const panel of this.#panels) {
      const { shown } = panel;
      panel.shown = this.state;
      if (shown !== this.state) panel.show(this.state, shown);
    }
  }
}

/** A level counts only while Disks and Pegs are empty, or hold its own numbers. */
export function isLevel({ level = "", disks, pegs = "3" }: PuzzleChoice): boolean {
  return (
    LEVELS.has(level) && pegs === "3" && (disks === undefined || disks === `${LEVELS.get(level)?.disks}`)
  );
}

/** A list is judged by the settings as they are shown, and by a level only on request. */
export function judgedPuzzle({ puzzle, judgesByLevel, judgesAnyPeg }: State): PuzzleChoice {
  const anyPeg = puzzle.anyPeg || judgesAnyPeg;
  if (judgesByLevel && isLevel(puzzle)) return { ...puzzle, anyPeg };
  return { ...puzzle, anyPeg, level: undefined, seed: undefined };
}

export const judgeAlike = (a: State, b: State): boolean =>
  JSON.stringify(judgedPuzzle(a)) === JSON.stringify(judgedPuzzle(b));

/** With what a level gives filled in. */
export function fieldsOf(puzzle: PuzzleChoice): PuzzleChoice {
  if (!isLevel(puzzle))
    return { ...puzzle, disks: puzzle.disks ?? LEVELS.get(puzzle.level ?? "")?.disks.toString() };
  const ends = levelEnds(puzzle.level, puzzle.seed);
  return { ...puzzle, from: puzzle.from ?? ends?.from, to: puzzle.to ?? ends?.to };
}

/** As the player takes it. */
export function attributesOf(puzzle: PuzzleChoice): Pick<Element, "getAttribute"> {
  const fields: Link = { ...fieldsOf(puzzle), ...(puzzle.anyPeg && { to: "any" }) };
  return { getAttribute: (name) => fields[name as keyof Link] ?? null };
}

/** The finding that the player shows, if it shows one. */
export function replayed(state: State): Finding | undefined {
  const finding = state.chosen && canReplay(state) ? state.findings.get(state.chosen) : undefined;
  return typeof finding === "object" ? finding : undefined;
}

export const canReplay = ({ showsList, puzzle, judgesByLevel }: State): boolean =>
  showsList === true && (judgesByLevel || !isLevel(puzzle));
