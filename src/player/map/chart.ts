// The map of one timeline: the whole triangle, and past a few disks a closer look at the present position.
import { type End, type Placement, placementOf, readPosition } from "../../puzzle/position.js";
import type { Rule } from "../../puzzle/rules.js";
import { draw, make, setText } from "../dom.js";
import type { View } from "../view.js";
import { captionOf } from "./caption.js";
import { CLICK_REACH, clickedMove, distance } from "./click.js";
import { listAround, type RoutePoint, solutionAround, wholeSolution } from "./routes.js";
import { cornersAt, type Frame, latticeOf, type Point, pathThrough, pointOf, turnOf } from "./triangle.js";

const MAX_WHOLE = 7;
const COARSE_DISKS = 5;
const CLOSE_DISKS = 4;
const MARKER_RADIUS = 5;

/** One triangle, with what is drawn on it. */
class TriangleDrawing {
  readonly frame: Frame;
  readonly element: SVGElement;
  /** Where a click may lead. */
  stops: readonly RoutePoint[] = [];
  readonly #rule: Rule;
  readonly #lattice = draw("path", { part: "lattice" });
  #turn = "";
  readonly #shortest = draw("path", { part: "shortest" });
  readonly #ahead = draw("path", { class: "ahead" });
  readonly #taken = draw("path", { part: "taken" });
  readonly #strayed = draw("circle", { part: "strayed", r: 7 });
  readonly #here = draw("circle", { part: "here", r: MARKER_RADIUS });

  /** `ends` mark the start and the goal. */
  constructor(frame: Frame, rule: Rule, ends: readonly SVGElement[] = []) {
    this.frame = frame;
    this.#rule = rule;
    this.element = draw(
      "g",
      {},
      this.#lattice,
      this.#shortest,
      this.#ahead,
      this.#taken,
      ...ends,
      this.#strayed,
      this.#here,
    );
    // Lines thin out as they crowd.
    const step = (frame.corners[2][0] - frame.corners[0][0]) / 2 ** (frame.high - frame.low);
    this.element.style.setProperty("--stroke", `${Math.min(1.2, Math.max(0.45, step / 9))}px`);
  }

  show(
    shortest: readonly RoutePoint[],
    taken: readonly RoutePoint[] | undefined,
    made: bigint,
    here: Placement,
    strayed: bigint | undefined,
  ): void {
    const stops = taken ?? shortest;
    const passed = stops.filter((stop) => stop.made <= made);
    const trace = (path: SVGElement, part: readonly RoutePoint[]): void =>
      path.setAttribute("d", pathThrough(part.map(({ point }) => point)));
    const place = (circle: SVGElement, point: Point | undefined): void => {
      circle.setAttribute("visibility", point ? "visible" : "hidden");
      circle.setAttribute("transform", `translate(${point ?? 0})`);
    };
    const turn = turnOf(here, this.frame);
    if (`${turn}` !== this.#turn) this.#lattice.setAttribute("d", latticeOf(this.frame, this.#rule, turn));
    this.#turn = `${turn}`;
    this.stops = stops;
    trace(this.#shortest, shortest);
    trace(this.#taken, passed);
    trace(this.#ahead, taken?.slice(Math.max(0, passed.length - 1)) ?? []);
    place(this.#here, pointOf(here, this.frame));
    const isPassed =
      strayed !== undefined && (this.frame.low > 0 || stops.some((stop) => stop.made === strayed));
    place(this.#strayed, isPassed ? stops.findLast((stop) => stop.made <= strayed)?.point : undefined);
  }
}

export class Chart {
  readonly view: View;
  readonly element: HTMLElement;
  readonly #picture: SVGElement;
  readonly #words = make("p", { part: "caption" });
  readonly #whole: TriangleDrawing;
  readonly #close: TriangleDrawing | undefined;
  readonly #tie = draw("path", { class: "tie" });
  readonly #shortest: readonly RoutePoint[];

  constructor(view: View) {
    const { timeline, names } = view;
    const [{ disks, rule, from }] = timeline.setups;
    const isCoarse = disks > MAX_WHOLE;
    const corners = isCoarse ? cornersAt(14, 338, 316) : cornersAt(22, 338, 356);
    this.view = view;
    const frame = { low: isCoarse ? disks - COARSE_DISKS : 0, high: disks, corners };
    const mark = (part: string, end: End, d: string): SVGElement =>
      draw("path", { part, d, transform: `translate(${pointOf(placementOf(end, disks), frame)})` });
    const goals = timeline.setups.map(({ to }) => mark("finish", to, "M0-8L8 0L0 8L-8 0Z"));
    this.#whole = new TriangleDrawing(frame, rule, [mark("start", from, "M-6-6H6V6H-6Z"), ...goals]);
    this.#close = isCoarse
      ? new TriangleDrawing({ low: 0, high: CLOSE_DISKS, corners: cornersAt(252, 138, 140) }, rule)
      : undefined;
    this.#shortest = timeline.shortest ? wholeSolution(timeline.shortest, this.#whole.frame) : [];
    const labels = corners.map(([x, y], peg) =>
      draw(
        "text",
        {
          x: x + [-8, 0, 8][peg],
          y: y + (peg === 1 ? -12 : 22),
          "text-anchor": ["start", "middle", "end"][peg],
        },
        `all on ${names[peg].slice(0, 16)}`,
      ),
    );
    const closer = this.#close
      ? [
          this.#tie,
          this.#close.element,
          draw("text", { x: 322, y: 158, "text-anchor": "middle" }, `disks 1 to ${CLOSE_DISKS}, close up`),
        ]
      : [];
    this.#picture = draw(
      "svg",
      { viewBox: "0 0 400 368", role: "img" },
      ...labels,
      this.#whole.element,
      ...closer,
    );
    this.#picture.addEventListener("click", ({ target, clientX, clientY }) => {
      const toPicture = (this.#picture as SVGSVGElement).getScreenCTM()?.inverse();
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
      const corner = corners[labels.indexOf(target as SVGElement)];
      if (!this.#isOnMarker([x, y])) this.#goNear(corner ?? [x, y]);
    });
    const key = (kind: string, label: string): HTMLElement =>
      make("span", { className: `key ${kind}` }, label);
    const hasStrayed = timeline.marks.some(({ kind }) => kind === "detour");
    const keys = [
      key("shortest", "shortest route"),
      key("taken", "route taken"),
      key("start", "start"),
      key("finish", "goal"),
      key("here", "now"),
      ...(hasStrayed ? [key("strayed", "strays")] : []),
    ];
    this.element = make(
      "div",
      { className: "map" },
      this.#picture,
      make("p", { ariaHidden: "true" }, ...keys),
      this.#words,
      make(
        "p",
        {},
        view.game
          ? "Click the route taken to go back there."
          : `Click the ${timeline.taken ? "list's " : ""}route to go there.`,
      ),
    );
  }

  show(): void {
    const { now, taken, shortest, marks } = this.view.timeline;
    const { made, position } = now;
    const here = readPosition("position", position, 3);
    const strayed = marks.find(({ kind }) => kind === "detour")?.at;
    const takenIn = ({ frame }: TriangleDrawing): RoutePoint[] | undefined =>
      taken && listAround(taken, Number(made), here, frame);
    this.#whole.show(this.#shortest, takenIn(this.#whole), made, here, strayed);
    if (this.#close) {
      this.#close.show(
        shortest ? solutionAround(shortest, here, this.#close.frame) : [],
        takenIn(this.#close),
        made,
        here,
        strayed,
      );
      this.#tie.setAttribute(
        "d",
        pathThrough([pointOf(here, this.#whole.frame), this.#close.frame.corners[0]]),
      );
    }
    const words = captionOf(this.view.timeline, this.#close && COARSE_DISKS);
    setText(this.#words, words);
    this.#picture.setAttribute("aria-label", `A map of the puzzle as Sierpiński's triangle. ${words}`);
  }

  /** On a coarse triangle the next point is many moves away, so there a near miss counts as the marker too. */
  #isOnMarker(click: Point): boolean {
    const here = readPosition("position", this.view.timeline.now.position, 3);
    const isWithin = ({ frame }: TriangleDrawing, reach: number): boolean =>
      distance(click, pointOf(here, frame)) <= reach;
    if (!this.#close) return isWithin(this.#whole, MARKER_RADIUS + 1);
    return isWithin(this.#whole, CLICK_REACH) || isWithin(this.#close, MARKER_RADIUS + 1);
  }

  /** A coarse point stands for many positions, but a route's first point is its start, and its last its end. */
  #coarseRoute(): RoutePoint[] {
    const { timeline, game } = this.view;
    const route = [...this.#whole.stops];
    route[0] = { ...route[0], made: 0n };
    const last = route.length - 1;
    if (last > 0 && !game) route[last] = { ...route[last], made: timeline.count };
    return route;
  }

  #goNear(click: Point): void {
    const { made } = this.view.timeline.now;
    const routes = this.#close ? [this.#coarseRoute(), this.#close.stops] : [this.#whole.stops];
    const target = clickedMove(click, routes, made);
    if (target !== undefined) this.view.step(target - made);
  }
}
