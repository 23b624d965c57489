import { type Entry, Form, isWritten, type Written } from "../line/types.js";
import { keyCue } from "../line/vocabulary.js";

/** Whether the number that leads each move counts the steps. If not, it is the disk. */
export function leadsAreSteps(moves: readonly Written[]): boolean {
  const leads = moves.map(({ lead }) => lead).filter((lead) => lead !== undefined);
  const rises = leads.filter((lead, index) => lead === leads[index - 1] + 1).length;
  // Disks can rise for a few moves too, so a number in the disk's usual place has to count for longer.
  const fewest = moves[0]?.leadsLine ? 3 : 5;
  return (
    leads.length >= fewest &&
    rises >= 0.9 * (leads.length - 1) - (leads.length > 12 ? 2 : 0) &&
    new Set(leads).size > 0.8 * leads.length
  );
}

/** 0 if the list calls the smallest disk 0. One stray 0 in a list from 1 is a mistake, not a convention. */
export function firstDiskOf(named: readonly number[], disks: number): number {
  const times = (disk: number): number => named.filter((other) => other === disk).length;
  const zeros = times(0);
  return (named[0] === 0 || zeros * 4 > named.length) && zeros > times(disks) ? 0 : 1;
}

/** "source,target" could be a move, but above rows that never use such words it is their header. */
export function withoutRoleHeader<Row extends { entry: Entry }>(rows: readonly Row[]): readonly Row[] {
  const [{ entry: first }, ...rest] = rows;
  const usesWords = (entry: Entry): boolean => isWritten(entry) && /^\p{L}{3}/u.test(entry.to);
  if (!isWritten(first) || first.form !== Form.Row || !usesWords(first)) return rows;
  const [left, right] = [first.from ?? "", first.to].map((word) => keyCue(word.toLowerCase()));
  if (!left || !right || first.from?.length === 1) return rows;
  if (rest.length === 0 || rest.some(({ entry }) => usesWords(entry))) return rows;
  if (right !== "from") return rest;
  return rest.map((row) =>
    isWritten(row.entry) ? { ...row, entry: { ...row.entry, from: row.entry.to, to: row.entry.from } } : row,
  );
}
