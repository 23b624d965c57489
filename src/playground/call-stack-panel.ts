import { make, setText } from "../player/dom.js";
import type { HanoiPlayer } from "../player/index.js";
import { viewOf } from "../player/view-registry.js";
import { isTextbook } from "../puzzle/puzzle.js";
import { counted, grouped } from "../text/messages.js";
import { byId } from "./page.js";

const MAX_DISKS = 200;

function stepInWords(bit: string, disks: number, isMoving: boolean): string {
  if (isMoving) return `moves disk ${disks}`;
  return bit === "1" ? "in its second call" : "in its first call";
}

/** A row for each bit, highest first: the call for that many disks, and which of its three steps it is in. */
function stackRows(bits: string, names: readonly string[], start: number, goal: number): HTMLElement[] {
  const mover = bits.lastIndexOf("1");
  let from = start;
  let via = 3 - start - goal;
  let to = goal;
  return [...bits].map((bit, depth) => {
    const disks = bits.length - depth;
    if (depth > Math.max(mover, 0))
      return make("li", { className: "idle" }, make("code", {}, bit), "no call open");
    const call = make("code", {}, `hanoi(${disks}, ${names[from]}→${names[to]})`);
    const step = mover < 0 ? "about to start" : stepInWords(bit, disks, depth === mover);
    if (bit === "1") [from, via] = [via, from];
    else [via, to] = [to, via];
    return make(
      "li",
      depth === mover ? { ariaCurrent: "step" } : {},
      make("code", {}, bit),
      call,
      make("span", {}, step),
    );
  });
}

/** Shows the move number in binary beside the call stack, which are the same thing. */
export function showCallStack(player: HanoiPlayer): void {
  const binary = byId("binary");
  const reading = byId("reading");
  const stack = byId("stack");
  const view = viewOf(player);
  const [setup] = view?.timeline.setups ?? [];
  const applies =
    view !== undefined &&
    !view.timeline.taken &&
    isTextbook(setup) &&
    setup.from !== setup.to &&
    setup.disks > 0 &&
    setup.disks <= MAX_DISKS;
  stack.hidden = !applies;
  // While a value is being mended, the panels stay where they are.
  if (view) document.body.classList.toggle("has-stack", applies);
  if (!applies) {
    binary.replaceChildren();
    setText(
      reading,
      `Watch a classic tower of 1 to ${MAX_DISKS} disks on three pegs to see its call stack and its move number side by side.`,
    );
    return;
  }
  const { disks, from, to } = setup;
  const move = view.timeline.now.made;
  const bits = move.toString(2).padStart(disks, "0");
  const mover = bits.lastIndexOf("1");
  const zeros = disks - 1 - mover;
  binary.classList.toggle("long", disks > 22);
  binary.replaceChildren(
    ...(mover < 0
      ? [bits]
      : [make("b", {}, bits.slice(0, mover)), make("mark", {}, "1"), bits.slice(mover + 1)]),
  );
  setText(
    reading,
    mover < 0
      ? "The move number has a bit for each disk. Step forward, and the bits tell where each call of the recursion is."
      : `Move ${grouped(move)} ends in ${counted(zeros, "zero")}, so it moves disk ${zeros + 1}. Each higher bit says which half of its work that call is in.`,
  );
  const rows = stackRows(bits, view.names, from, to);
  stack.replaceChildren(...rows);
  stack.scrollTop = (rows[mover]?.offsetTop ?? 0) - stack.clientHeight / 2;
}
