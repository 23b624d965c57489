import { grouped } from "../text/messages.js";
import { make } from "./dom.js";

const MAX_NOTCHES = 10000n;
// A finger that has gone this many pixels sideways is sliding, and not starting to scroll.
const SLIDE_DISTANCE = 10;

/** Rounded to the nearest, so that a notch and its move lead back to each other. */
const scaled = (value: bigint, from: bigint, to: bigint): bigint => (2n * value * to + from) / (2n * from);

/** The slider over a timeline. Browsers move it as soon as a finger lands, so that is held back until it is meant. */
export class Scrubber {
  readonly element = make("input", { type: "range", part: "scrubber", ariaLabel: "Moves made" });
  readonly #count: bigint;
  readonly #notches: bigint;
  readonly #goTo: (made: bigint) => void;
  #made = 0n;
  /** A finger that has not yet tapped or slid, and the move under it. */
  #touch: { readonly start: PointerEvent; target?: bigint } | undefined;

  constructor(count: bigint, goTo: (made: bigint) => void) {
    const { element } = this;
    this.#count = count;
    this.#notches = count > MAX_NOTCHES ? MAX_NOTCHES : count || 1n;
    this.#goTo = goTo;
    element.max = `${this.#notches}`;
    element.oninput = () => this.#input();
    element.onpointerdown = (start) => {
      this.#touch = start.pointerType === "touch" ? { start } : undefined;
    };
    element.onpointermove = (event) => this.#isSliding(event) && this.#applyTouch();
    element.onpointerup = () => this.#applyTouch();
    // When the page scrolls there is no `pointerup`.
    for (const type of ["touchend", "touchcancel"])
      element.addEventListener(type, () => {
        this.#touch = undefined;
      });
  }

  show(made: bigint): void {
    this.#made = made;
    this.element.value = `${scaled(made, this.#count || 1n, this.#notches)}`;
    this.element.ariaValueText = `${grouped(made)} of ${grouped(this.#count)}`;
  }

  #input(): void {
    const target = scaled(BigInt(this.element.value), this.#notches, this.#count);
    if (this.#touch) {
      this.#touch.target = target;
      this.show(this.#made);
    } else this.#goTo(target);
  }

  #isSliding({ clientX, clientY }: PointerEvent): boolean {
    if (!this.#touch) return false;
    const { start } = this.#touch;
    return Math.abs(clientX - start.clientX) > Math.max(SLIDE_DISTANCE, Math.abs(clientY - start.clientY));
  }

  #applyTouch(): void {
    const target = this.#touch?.target;
    this.#touch = undefined;
    if (target !== undefined) this.#goTo(target);
  }
}
