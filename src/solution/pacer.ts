const LONGEST_TURN_MS = 20;

// Taken at import, so that a test's fake timers cannot stall the work.
const { setImmediate: immediately, setTimeout: afterDelay } = globalThis;
const { now } = Date;

function nextTask(resume: () => void): void {
  try {
    immediately(resume);
  } catch {
    // Browsers have no setImmediate, and Next.js's Edge runtime has one that throws.
    afterDelay(resume);
  }
}

/** Long work that never waits would keep timers and events, and with them every time-out, from running. */
export class Pacer {
  #rested = now();

  get needsRest(): boolean {
    return now() - this.#rested >= LONGEST_TURN_MS;
  }

  async rest(): Promise<void> {
    await new Promise<void>(nextTask);
    this.#rested = now();
  }
}
