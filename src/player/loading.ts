// From a player's attributes and its list to the timeline that it shows.
import type { CheckOptions } from "../index.js";
import type { Setup } from "../puzzle/puzzle.js";
import { readChoice } from "../puzzle/validate.js";
import { readAttributes, setupsFor } from "./attributes.js";
import { Game } from "./game.js";
import { type Judged, judgedAlready, judgeList, type List, Playback } from "./playback.js";
import { searchSteps } from "./time-slices.js";
import { SolutionTimeline, type Timeline } from "./timeline.js";

export interface Loaded {
  readonly options: CheckOptions;
  readonly names: readonly string[];
  readonly timeline: Timeline;
  /** Together, these tell whether another load is of the same puzzle. */
  readonly key: string;
  readonly items: ArrayLike<unknown>;
}

/** A list that was judged gives the disks, if the options do not. */
function setupsWith(options: CheckOptions, judged: Judged | undefined): Setup[] {
  return setupsFor({ ...options, disks: options.disks ?? judged?.verdict.assumed.disks });
}

/** Whatever search `load` would need. */
export function* loadingSteps(player: Element, list: List | undefined): Generator<void> {
  const judged = judgedAlready.get(Object(list));
  if (!judged || player.getAttribute("mode") === "play")
    yield* searchSteps(setupsWith(readAttributes(player).options, judged));
}

/** The old timeline, or at least its place, is kept for as long as the puzzle is the same. */
export function load(
  player: Element,
  list: List | undefined,
  items: ArrayLike<unknown>,
  old: Loaded | undefined,
): Loaded {
  const { options, names } = readAttributes(player);
  const isGame = readChoice("mode", player.getAttribute("mode") ?? "watch", ["watch", "play"]) === "play";
  const key = JSON.stringify([
    list === undefined ? setupsFor(options) : { ...options, names: undefined },
    isGame,
  ]);
  const isSame = old?.key === key && old.items === items;
  // Only a list is read by its names.
  let timeline =
    isSame && (list === undefined || isGame || `${old.options.names}` === `${options.names}`)
      ? old.timeline
      : undefined;
  if (!timeline) {
    const judged =
      list === undefined ? undefined : (judgedAlready.get(Object(list)) ?? judgeList(list, options));
    if (isGame) timeline = new Game(setupsWith(options, judged));
    else timeline = judged ? new Playback(judged) : new SolutionTimeline(setupsFor(options));
    if (isSame) timeline.seek(old.timeline.now.made);
  }
  return { options, names: timeline.names ?? names, timeline, key, items };
}
