// What the map shows, in words.
import { nearest } from "../../plan/distance.js";
import { counted, grouped } from "../../text/messages.js";
import type { Timeline } from "../timeline.js";

function distanceInWords(remaining: bigint | undefined): string {
  if (remaining === undefined) return "The goal cannot be reached from here.";
  return remaining === 0n ? "This is the goal." : `This one is ${counted(remaining, "move")} from the goal.`;
}

function detourInWords({ marks, now, shortest }: Timeline, remaining: bigint | undefined): string {
  const strayed = marks.find(({ kind }) => kind === "detour");
  if (strayed) return `The list strays at move ${grouped(strayed.at + 1n)}.`;
  const isLonger = remaining !== undefined && now.made + remaining !== shortest?.count;
  return isLonger ? "The route taken is not a shortest one." : "";
}

/** `drawnDisks` is given where the map leaves the smaller disks out. */
export function captionOf(timeline: Timeline, drawnDisks: number | undefined): string {
  const { now, taken, shortest, setups } = timeline;
  const remaining = taken ? nearest(setups, now.position)?.count : shortest && shortest.count - now.made;
  const positions = counted(3n ** BigInt(setups[0].disks), "position");
  const drawn = drawnDisks ? `drawn by the ${drawnDisks} largest disks` : "each a point";
  return `${positions}, ${drawn}. ${distanceInWords(remaining)} ${detourInWords(timeline, remaining)}`.trim();
}
