import type { Stage } from "./stage.js";

// A pointer that moves less than this many pixels is tapping.
const DRAG_DISTANCE = 6;

/**
 * Turns drags, taps and keys on the stage into picking up and putting down. `lifted` is told of an empty peg too,
 * and `dropped` of a disk that is put back. Returns a function to call when the position changes by other means.
 */
export function connectHand(
  stage: Stage,
  lifted: (peg: number) => void,
  dropped: (from: number, to: number) => void,
): () => void {
  const { element, pegs } = stage;
  /** The peg whose disk is in the air, or -1. */
  let holding = -1;
  let press: { peg: number; start: PointerEvent } | undefined;
  /** It stays true for the click that ends a drag, which is not a tap. */
  let isDragging = false;

  const pegOf = (event: Event): number => pegs.findIndex((peg) => peg.contains(event.target as Node));

  function choose(peg: number): void {
    if (peg < 0) return;
    if (holding >= 0) dropped(holding, peg);
    else {
      if (stage.hold(peg)) holding = peg;
      lifted(peg);
    }
  }

  element.onpointerdown = (event) => {
    const peg = pegOf(event);
    if (peg < 0 || event.button !== 0 || !event.isPrimary) return;
    [press, isDragging] = [{ peg, start: event }, false];
    if (event.isTrusted) pegs[peg].setPointerCapture(event.pointerId);
  };
  element.onpointermove = (event) => {
    if (!press || !event.isPrimary) return;
    const { peg, start } = press;
    if (!isDragging) {
      if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < DRAG_DISTANCE) return;
      if (holding !== peg) choose(holding);
      if (!stage.hold(peg)) return;
      [press, isDragging] = [{ peg, start }, true];
      lifted(peg);
    }
    stage.hold(peg, event);
  };
  element.onpointerup = element.onpointercancel = (event) => {
    const peg = stage.pegAt(event);
    if (press && isDragging) dropped(press.peg, pegs[peg] && event.type === "pointerup" ? peg : press.peg);
    press = undefined;
  };
  element.onclick = (event) => {
    if (!isDragging || event.detail === 0) choose(pegOf(event));
    isDragging = false;
  };
  element.onkeydown = (event) => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const turn = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? pegs.length - 1 : 0;
    const peg = Number(key) - 1;
    if (turn) pegs[(pegOf(event) + turn) % pegs.length].focus();
    else if (key === "Escape" && holding >= 0) choose(holding);
    else if (pegs[peg]) {
      pegs[peg].focus();
      choose(peg);
    } else return;
    event.preventDefault();
  };

  return () => {
    [holding, press] = [-1, undefined];
  };
}
