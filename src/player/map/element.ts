// `<hanoi-map>`. This file follows a player, `chart.ts` draws and takes clicks, `triangle.ts` places each
// position, and `routes.ts` finds the part of a route that is in view.
import { make } from "../dom.js";
import { adoptStyles, attachBody, Base, upgradeProperties } from "../shadow.js";
import type { View } from "../view.js";
import { viewOf, watchers } from "../view-registry.js";
import { VisibilityObserver } from "../visibility-observer.js";
import { Chart } from "./chart.js";

const MAX_DISKS = 200;
// After a drawing the map rests this many times as long as that took, so that playback keeps its pace.
const REST = 10;
const LEAST_REST = 40;

function whyNoMap(player: Element | null, view: View | undefined): string {
  if (!player) return 'The map needs a player. Give the player an id, and the map for="that id".';
  return view ? `The map is for three pegs and up to ${MAX_DISKS} disks.` : "There is no puzzle to draw yet.";
}

/**
 * `<hanoi-map for="player-id">`: every position of a player's three-peg puzzle, with the shortest route, the route
 * taken and the present position.
 *
 * @example
 * document.body.append(Object.assign(document.createElement("hanoi-map"), { htmlFor: "tower" }));
 */
export class HanoiMap extends Base {
  /** @internal */
  static readonly observedAttributes = ["for"];
  readonly #body = attachBody(this);
  readonly #visibility = new VisibilityObserver(() => {
    this.#chart?.view.clock.setSeen(this, this.#visibility.isVisible);
    if (this.#visibility.isVisible) this.#request();
  });
  #chart: Chart | undefined;
  #isDue = false;
  #restsUntil = 0;
  readonly #watcher = (player: Element): void => {
    if (player.id === this.htmlFor) this.#request();
  };

  /** The id of its player. */
  get htmlFor(): string {
    return this.getAttribute("for") ?? "";
  }

  set htmlFor(value: string | null | undefined) {
    if (value) this.setAttribute("for", value);
    else this.removeAttribute("for");
  }

  /** @internal */
  connectedCallback(): void {
    adoptStyles(this);
    upgradeProperties(this, ["htmlFor"]);
    watchers.add(this.#watcher);
    this.#visibility.attach(this);
    this.#request();
  }

  /** @internal */
  disconnectedCallback(): void {
    watchers.delete(this.#watcher);
    this.#visibility.detach();
  }

  /** @internal */
  attributeChangedCallback(): void {
    this.#request();
  }

  #request(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    const show = (): void => {
      const started = performance.now();
      if (this.isConnected) this.#show();
      // Off screen, only its words matter, and those can wait.
      const rest = Math.max(
        this.#visibility.isVisible ? LEAST_REST : 10 * LEAST_REST,
        REST * (performance.now() - started),
      );
      this.#isDue = false;
      this.#restsUntil = performance.now() + rest;
    };
    const wait = this.#restsUntil - performance.now();
    if (wait > 0) setTimeout(show, wait);
    else queueMicrotask(show);
  }

  #show(): void {
    const player = (this.getRootNode() as Document | ShadowRoot).getElementById(this.htmlFor);
    const view = viewOf(player);
    const [setup] = view?.timeline.setups ?? [];
    if (this.#chart?.view !== view) this.#chart?.view.clock.setSeen(this, false);
    if (!view || setup.pegs !== 3 || setup.disks > MAX_DISKS) {
      this.#chart = undefined;
      this.#body.replaceChildren(make("p", { part: "caption" }, whyNoMap(player, view)));
      return;
    }
    if (this.#chart?.view !== view) {
      this.#chart = new Chart(view);
      this.#body.replaceChildren(this.#chart.element);
    }
    view.clock.setSeen(this, this.#visibility.isVisible);
    this.#chart.show();
  }
}
