import { solve } from "../index.js";
import { make } from "../player/dom.js";
import type { Link } from "../player/link.js";
import { parseFraction } from "../puzzle/parse.js";
import { movesMade, SECONDS_IN, timeFor } from "../solution/durations.js";
import { counted, grouped } from "../text/messages.js";
import { byId } from "./page.js";

const ONE_A_SECOND = { over: 1n, under: 1n };

export function connectLegend(goTo: (link: Link) => void): void {
  const years = byId<HTMLInputElement>("years");
  const solution = solve(64);
  let made = 0n;

  function facts(): string[][] {
    const [over, under] = parseFraction(years.value) ?? [];
    byId<HTMLButtonElement>("to-monks").disabled = over === undefined;
    if (over === undefined || under === undefined) return [["Years", "Give a number, such as 1,500 or 1e9."]];
    made = movesMade(solution.count, ONE_A_SECOND, { over: over * SECONDS_IN.year, under });
    const heights = solution.positionAfter(made).map((stack) => stack.length);
    return [
      ["Moves made", grouped(made)],
      ["Disks on the pegs", heights.join(" · ")],
      ["Never yet moved", counted(made === 0n ? 64 : 64 - made.toString(2).length, "disk")],
      ["Time left", timeFor(solution.count - made, ONE_A_SECOND)],
    ];
  }

  const show = (): void =>
    byId("monks").replaceChildren(
      ...facts().flatMap(([name, value]) => [make("dt", {}, name), make("dd", {}, value)]),
    );
  years.addEventListener("input", show);
  byId("to-monks").addEventListener("click", () => goTo({ disks: "64", move: `${made}`, speed: "1" }));
  show();
}
