import type { FirstError } from "./first-error.js";
import type { View } from "./view.js";

interface Request {
  readonly text: string;
  /** If the text is no move of this timeline: the message, and the moves made when it was shown. */
  refusal?: { readonly alert: HTMLElement; readonly made: bigint };
}

/**
 * The move that a page asked for by setting `move`. A good one applies to every change that the same script makes,
 * so that `move` may be set before `disks`. A bad one waits until it is corrected, or the player moves on.
 */
export class MoveRequest {
  #request: Request | undefined;

  /** The attribute must keep a refused value, and not follow the player. */
  get isRefused(): boolean {
    return this.#request?.refusal !== undefined;
  }

  set(text: string): void {
    this.#request = { text };
  }

  /** Where the view should go, if anywhere. */
  targetIn(view: View, isNewTimeline: boolean, errors: FirstError): bigint | undefined {
    const request = this.#request;
    if (!request || view.game) return undefined;
    // Removing the attribute rewinds, but a new list still opens at its first mistake.
    if (!request.text && isNewTimeline) return undefined;
    const target = errors.attempt(() => view.readMove(request.text || "0"));
    request.refusal = errors.alert && { alert: errors.alert, made: view.timeline.now.made };
    return target;
  }

  /** Forgets a good request when the running script ends, unless it has left changes that are still to be applied. */
  expireSoon(hasChanges: () => boolean): void {
    const applied = this.#request;
    queueMicrotask(() => {
      if (this.#request === applied && !this.isRefused && !hasChanges()) this.#request = undefined;
    });
  }

  /** Forgets a refused request, with its message, once the player has left the place where it was refused. */
  playerIsAt(made: bigint | undefined): void {
    const refusal = this.#request?.refusal;
    if (!refusal || refusal.made === made) return;
    refusal.alert.remove();
    this.#request = undefined;
  }
}
