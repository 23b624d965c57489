// The elements in React's JSX. Where React is not installed, this file declares nothing.
import type { HanoiPlayer } from "./element.js";
import type { HanoiMap } from "./map/element.js";

type Settable = "disks" | "pegs" | "from" | "to" | "rule" | "names" | "speed";

/** The props of `<hanoi-player>`. React 19 sets them as properties, and `on` and an event's name as its listener. */
export type HanoiPlayerProps = { [Name in Settable]?: HanoiPlayer[Name] | string } & {
  move?: number | bigint | string;
  mode?: HanoiPlayer["mode"];
  hints?: HanoiPlayer["hints"];
  autoplay?: boolean;
  moves?: HanoiPlayer["moves"];
} & {
  [Type in "hanoi-move" | "hanoi-illegal" | "hanoi-solved" as `on${Type}`]?: (
    event: HTMLElementEventMap[Type],
  ) => void;
};

declare module "react" {
  // Empty, so that they merge with React's own, and resolve without it.
  interface HTMLAttributes<T> {}
  interface RefAttributes<T> {}

  namespace JSX {
    interface IntrinsicElements {
      "hanoi-player": HTMLAttributes<HanoiPlayer> & RefAttributes<HanoiPlayer> & HanoiPlayerProps;
      "hanoi-map": HTMLAttributes<HanoiMap> & RefAttributes<HanoiMap> & { for?: string; htmlFor?: string };
    }
  }
}
