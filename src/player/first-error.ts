import { messageOf } from "../text/messages.js";
import { make } from "./dom.js";

/** Lets an update go on past a bad value, and keeps the first such error to show. */
export class FirstError {
  alert: HTMLElement | undefined;

  /** Undefined if the action throws. */
  attempt<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch (error) {
      this.alert ??= make("p", { part: "error", role: "alert" }, messageOf(error));
      return undefined;
    }
  }
}
