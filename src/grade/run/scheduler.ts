interface Waiting {
  readonly slots: number;
  readonly start: () => void;
}

/** Runs a number of tasks at once, or one task with nothing beside it. After a task has failed, no other starts. */
export class Scheduler {
  readonly #slots: number;
  readonly #waitingAlone: Waiting[] = [];
  readonly #waitingShared: Waiting[] = [];
  #free: number;

  constructor(slots: number) {
    this.#slots = slots;
    this.#free = slots;
  }

  shared<Result>(task: () => Promise<Result>): Promise<Result> {
    return this.#run(task, 1, this.#waitingShared);
  }

  /** It goes before the shared tasks that are waiting, so that long outputs do not pile up unread. */
  alone<Result>(task: () => Promise<Result>): Promise<Result> {
    return this.#run(task, this.#slots, this.#waitingAlone);
  }

  async #run<Result>(task: () => Promise<Result>, slots: number, queue: Waiting[]): Promise<Result> {
    await new Promise<void>((start) => {
      queue.push({ slots, start });
      this.#startWaiting();
    });
    try {
      const result = await task();
      this.#free += slots;
      this.#startWaiting();
      return result;
    } catch (error) {
      // No slot is ever free again, so the tasks that are waiting do not start.
      this.#free = Number.NEGATIVE_INFINITY;
      throw error;
    }
  }

  #startWaiting(): void {
    const queue = this.#waitingAlone.length > 0 ? this.#waitingAlone : this.#waitingShared;
    while (queue.length > 0 && queue[0].slots <= this.#free) {
      const { slots, start } = queue.shift() as Waiting;
      this.#free -= slots;
      start();
    }
  }
}
