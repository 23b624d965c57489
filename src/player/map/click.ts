// Which move a click on the map means.
import type { RoutePoint } from "./routes.js";
import type { Point } from "./triangle.js";

/** How far from a route a click may be, in the picture's units. */
export const CLICK_REACH = 16;

export function distance([x, y]: Point, [otherX, otherY]: Point): number {
  return Math.hypot(x - otherX, y - otherY);
}

function distanceToLine(point: Point, start: Point, end: Point): number {
  const across = end[0] - start[0];
  const down = end[1] - start[1];
  const along =
    ((point[0] - start[0]) * across + (point[1] - start[1]) * down) / (across ** 2 + down ** 2 || 1);
  const share = Math.min(1, Math.max(0, along));
  return distance(point, [start[0] + share * across, start[1] + share * down]);
}

/** The ends of each line of a route that passes near the click. */
function endsNear(click: Point, route: readonly RoutePoint[]): RoutePoint[] {
  return route.flatMap((start, index) => {
    const end = route[index + 1] ?? start;
    return distanceToLine(click, start.point, end.point) < CLICK_REACH ? [start, end] : [];
  });
}

/** The nearest point of the clicked line. Where a route passes a point twice, the visit nearer to `made` is meant. */
export function clickedMove(
  click: Point,
  routes: readonly (readonly RoutePoint[])[],
  made: bigint,
): bigint | undefined {
  const distanceTo = ({ point }: RoutePoint): number => distance(click, point);
  const movesTo = (stop: RoutePoint): number => Math.abs(Number(stop.made - made));
  const [best] = routes
    .flatMap((route) => endsNear(click, route))
    // A click well along a line that leaves the marker means its other end.
    .filter((stop) => stop.made !== made || distanceTo(stop) < CLICK_REACH)
    .sort((a, b) => distanceTo(a) - distanceTo(b) || movesTo(a) - movesTo(b));
  return best?.made;
}
