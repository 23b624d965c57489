/** Counts out moves at a steady rate, and only while its element is on screen. */
export interface Clock {
  /** Moves a second. */
  speed: number;
  isRunning: boolean;
  run(isRunning: boolean): void;
  attach(element: Element): void;
  detach(): void;
}

export function makeClock(advance: (moves: bigint) => void): Clock {
  let isVisible = false;
  let frame = 0;
  let due = 0;

  function schedule(then?: number): void {
    cancelAnimationFrame(frame);
    if (!clock.isRunning || !isVisible) return;
    frame = requestAnimationFrame((now) => {
      // A long pause between frames means that the tab was hidden.
      due += Math.min(0.5, (now - (then ?? now)) / 1000) * clock.speed;
      const moves = Math.floor(due);
      due -= moves;
      schedule(now);
      if (moves > 0) advance(BigInt(moves));
    });
  }

  const observer = new IntersectionObserver((entries) => {
    for (const entry of entries) isVisible = entry.isIntersecting;
    schedule();
  });
  const clock: Clock = {
    speed: 1,
    isRunning: false,
    run(isRunning) {
      if (isRunning === clock.isRunning) return;
      clock.isRunning = isRunning;
      // The first move comes at once.
      due = 1;
      schedule();
    },
    attach: (element) => observer.observe(element),
    detach() {
      observer.disconnect();
      isVisible = false;
      schedule();
    },
  };
  return clock;
}
