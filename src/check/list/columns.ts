import type { Written } from "../line/types.js";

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
