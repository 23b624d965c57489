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

function timelineFor(options: CheckOptions, list: List | undefined, isGame: boolean): Timeline {
  const judged =
    list === undefined ? undefined : (judgedAlready.get(Object(list)) ?? judgeList(list, options));
  if (isGame) return new Game(setupsWith(options, judged));
  return judged ? new Playback(judged) : new SolutionTimeline(setupsFor(options));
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
  // A replay is read by the pegs' names, so new names mean reading it again.
  const mustReread = list !== undefined && !isGame && `${old?.options.names}` !== `${options.names}`;
  const timeline = isSame && !mustReread ? old.timeline : timelineFor(options, list, isGame);
  if (isSame && mustReread) timeline.seek(old.timeline.now.made);
  return { options, names: timeline.names ?? names, timeline, key, items };
}
