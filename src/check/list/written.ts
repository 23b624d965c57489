import { describe } from "../../puzzle/input.js";
import { Form, type Written } from "../line/types.js";
import type { Replay } from "../replay.js";
import type { Naming } from "./naming.js";

/** A planner's move may give a disk, as in "d2", where others give a peg. */
export function isDiskLabel(label: string): boolean {
  return /^d\d+$/.test(label);
}

/** Plays a move as it was written. Returns its code, unless it has none or its ends depend on the position. */
export function playWritten(
  replay: Replay,
  { pegOf }: Naming,
  { form, from, to }: Written,
  named: number | undefined,
  line: number,
): number | undefined {
  const disk = named === undefined ? named : named + 1 - replay.firstDisk;
  const isDirect = form !== Form.Planner && from !== undefined;
  const sizeOf = (label: string): number => Number(label.slice(1)) + 1 - replay.firstDisk;
  const refuse = (reason: "not-on-top" | "malformed" | "unknown-peg", message: string): undefined => {
    replay.stop(reason, line, message);
  };
  let source = from === undefined ? -1 : pegOf(from);
  let target = pegOf(to);
  if (!isDirect) {
    if (replay.stopped) return undefined;
    if (from && isDiskLabel(from) && replay.under[disk || -1] !== sizeOf(from))
      return refuse("not-on-top", `the disk does not rest on ${from}`);
    if (isDiskLabel(to)) {
      target = replay.pegUnder(sizeOf(to));
      if (target < 0 || replay.tops[target] !== sizeOf(to))
        return refuse("not-on-top", `${to} is not on top of a peg`);
    }
    if (disk === undefined) return refuse("malformed", "the move has neither a disk nor a source. Give one");
    if (from === undefined || isDiskLabel(from)) source = Math.max(replay.pegUnder(disk), 0);
  }
  if (source < 0 || target < 0)
    return refuse(
      "unknown-peg",
      `there is no peg ${describe(source < 0 ? from : to)}; the pegs are ${replay.names.join(", ")}`,
    );
  const code = replay.play(disk, source, target, line);
  return isDirect ? code : undefined;
}
