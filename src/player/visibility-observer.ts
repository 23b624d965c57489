/** Tells when an element comes on screen or leaves it, so that it can rest in between. */
export class VisibilityObserver {
  isVisible = false;
  readonly #onChange: () => void;
  #observer: IntersectionObserver | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  attach(element: Element): void {
    // A test's stand-in for the DOM may have no screen at all.
    const Observer = element.ownerDocument.defaultView?.IntersectionObserver;
    this.#observer =
      Observer &&
      new Observer((entries) => {
        for (const entry of entries) this.isVisible = entry.isIntersecting;
        this.#onChange();
      });
    this.#observer?.observe(element);
  }

  detach(): void {
    this.#observer?.disconnect();
    this.isVisible = false;
    this.#onChange();
  }
}
