// All that the page knows. Each panel reads this and asks for changes; none keeps a copy, or tells another.

import type { Link } from "../player/link.js";
import type { Finding } from "./finding.js";
import { levelEnds } from "./levels.js";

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
  readonly opening: Pick<Link, "move" | "speed">;
  readonly entries: readonly Entry[];
  readonly chosen?: Entry;
  /** The puzzle that the lists are judged against, while the player shows another. */
  readonly listPuzzle?: PuzzleChoice;
  /** For each entry that has been judged, its finding, or why it has none. */
  readonly findings: ReadonlyMap<Entry, Finding | string>;
}

export class Store {
  state: State = { puzzle: {}, opening: {}, entries: [], findings: new Map() };
  readonly #panels: { readonly show: (state: State, shown?: State) => void; shown?: State }[] = [];

  /** Calls `show` now and after each change, with the state that it last saw. */
  subscribe(show: (state: State, shown?: State) => void): void {
    this.#panels.push({ show });
    this.#tell();
  }

  update(change: Partial<State>): void {
    const next = { ...this.state, ...change };
    const isSamePuzzle = judgedPuzzle(next) === judgedPuzzle(this.state);
    this.state = isSamePuzzle ? next : { ...next, findings: new Map() };
    this.#tell();
  }

  /** Shows what a link names. The lists and their verdicts stay in their panel. */
  open({ mode, move, speed, ...puzzle }: Link): void {
    const anyPeg = puzzle.to === "any";
    this.update({
      puzzle: { ...puzzle, anyPeg, to: anyPeg ? undefined : puzzle.to },
      mode,
      opening: { move, speed },
      listPuzzle: this.state.chosen && judgedPuzzle(this.state),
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

export const judgedPuzzle = ({ puzzle, listPuzzle }: State): PuzzleChoice => listPuzzle ?? puzzle;

/** With a level's positions filled in. */
export function fieldsOf(puzzle: PuzzleChoice): PuzzleChoice {
  const ends = levelEnds(puzzle.level, puzzle.seed);
  return { ...puzzle, from: puzzle.from ?? ends?.from, to: puzzle.to ?? ends?.to };
}

/** As the player takes it. */
export function attributesOf(puzzle: PuzzleChoice): Pick<Element, "getAttribute"> {
  const fields: Link = { ...fieldsOf(puzzle), ...(puzzle.anyPeg && { to: "any" }) };
  return { getAttribute: (name) => fields[name as keyof Link] ?? null };
}

/** The finding that the player shows, if it shows one. */
export function replayed({ chosen, findings, listPuzzle }: State): Finding | undefined {
  const finding = chosen && !listPuzzle ? findings.get(chosen) : undefined;
  return typeof finding === "object" ? finding : undefined;
}
