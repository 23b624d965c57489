import type { Move } from "../index.js";
import { grouped, readMade } from "../puzzle/input.js";
import { copyPosition } from "../puzzle/position.js";
import { explainBreach, findBreach, type Rule } from "../puzzle/rules.js";
import { parseCount } from "../puzzle/typed.js";
import type { Clock } from "./clock.js";
import { makeControls } from "./controls.js";
import { make, setText } from "./dom.js";
import { connectHand } from "./hand.js";
import { makeStage } from "./stage.js";
import type { Moment, Timeline } from "./timeline.js";

// Above this many moves a second a flight is a blur, and above the next a voice cannot keep up.
const FASTEST_FLIGHT = 12;
const FASTEST_SPEECH = 1;
const STEP_SECONDS = 0.45;

/** All that the element shows of one timeline, and the ways to move along it. */
export interface View {
  readonly timeline: Timeline;
  readonly children: readonly Node[];
  moment(): Moment;
  /** Goes to the move that an attribute gives, with no event. */
  place(text: string): void;
  draw(): void;
  run(isRunning: boolean): void;
  step(by: bigint): void;
  /** Makes the moves that the clock has counted out. */
  advance(moves: bigint): void;
}

/** `onMove` comes before the host's events. */
export function makeView(
  host: Element,
  timeline: Timeline,
  rule: Rule,
  clock: Clock,
  onMove: () => void,
): View {
  const { names, count, game } = timeline;
  let now = timeline.seek(timeline.opensAt);
  const status = make("p", { part: "status", role: "status" });
  const stage = makeStage(now.position.flat().length, names, game !== undefined);
  const release = game && connectHand(stage, lifted, dropped);
  const controls = makeControls(timeline, {
    playOrPause: () => run(!clock.isRunning),
    step,
    goTo: (made) => step(made - now.made),
    enter: (text) => explaining(() => step(readMove(text) - now.made)),
    setSpeed: (speed) => host.setAttribute("speed", speed),
    hint: () => explaining(hint),
  });

  function say(text: string, isFault?: boolean): void {
    setText(status, text);
    status.className = isFault ? "fault" : "";
  }

  function emit(type: string, detail: object): void {
    host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  function inWords({ disk, from, to }: Move): string {
    return `disk ${disk} from ${names[from]} to ${names[to]}`;
  }

  function readMove(text: string): bigint {
    return readMade("move", parseCount("move", text), count);
  }

  /** A typed move may be out of range, and a hint beyond the search's limit. */
  function explaining(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      run(false);
      say(error.message, true);
    }
  }

  function setRunning(isRunning: boolean): void {
    clock.run(isRunning && !now.isAtEnd);
    controls.show(now, clock);
    status.ariaLive = clock.isRunning && clock.speed > FASTEST_SPEECH ? "off" : "polite";
  }

  function draw(to?: number, seconds?: number): void {
    const { made, last, remark } = now;
    release?.();
    stage.show(now.position, to, seconds);
    setRunning(clock.isRunning);
    say(
      remark || (last ? `Move ${grouped(made)}: ${inWords(last)}.` : ""),
      timeline.marks.some(({ at, kind }) => at === made && kind === "mistake"),
    );
  }

  function go(by: bigint, seconds: number): void {
    explaining(() => {
      const before = now;
      now = timeline.seek(before.made + by);
      const { made, last, position, isSolved } = now;
      const change = made - before.made;
      draw(change === 1n ? last?.to : change === -1n ? before.last?.from : undefined, seconds);
      if (!change) return;
      onMove();
      emit("hanoi-move", { move: made, ...last, position: copyPosition(position) });
      if (isSolved) emit("hanoi-solved", { moves: made });
    });
  }

  function run(isRunning: boolean): void {
    if (isRunning && now.isAtEnd && !game) go(-count, 0);
    setRunning(isRunning);
  }

  function step(by: bigint): void {
    run(false);
    go(by, STEP_SECONDS);
  }

  function hint(): void {
    const move = game?.board.hint();
    if (!move) return;
    step(0n);
    stage.disks[move.disk - 1].className = stage.pegs[move.to].className = "hinted";
    say(`Hint: move ${inWords(move)}.`);
  }

  function lifted(peg: number): void {
    const disk = now.position[peg].at(-1);
    run(false);
    say(disk ? `Holding disk ${disk}. Choose a peg for it.` : `Peg ${names[peg]} is empty.`, !disk);
  }

  function dropped(from: number, to: number): void {
    const reason = findBreach(now.position, rule, from, to);
    if (!reason) {
      game?.play(from, to);
      go(1n, 0.3);
      return;
    }
    draw(from, 0.35);
    if (from === to) return;
    const message = explainBreach(reason, now.position, rule, { from, to }, names);
    say(`Not allowed: ${message}.`, true);
    emit("hanoi-illegal", { from, to, reason, message });
  }

  return {
    timeline,
    children: [stage.element, status, controls.element],
    moment: () => now,
    place(text) {
      now = timeline.seek(readMove(text));
    },
    draw,
    run,
    step,
    advance: (moves) => go(moves, clock.speed > FASTEST_FLIGHT ? 0 : Math.min(0.9 / clock.speed, 2)),
  };
}
