// A job is something that a user asks of the library, timed in turns with its peers.
import { type Task, timeRounds } from "../measure.js";
import { medianOf } from "../statistics.js";

export interface Result {
  readonly peer: string;
  /** Our speed over the peer's: the median of the rounds. */
  readonly ratio: number;
  /** Our own time for the job. */
  readonly seconds: number;
}

export interface Job {
  readonly name: string;
  run(): Promise<Result[]>;
}

/** All of them must have been verified. */
export async function versus(
  ours: Task,
  peers: Readonly<Record<string, Task>>,
  rounds = 5,
): Promise<Result[]> {
  const [own, ...theirs] = await timeRounds([ours, ...Object.values(peers)], { rounds, sampleSeconds: 0.1 });
  return Object.keys(peers).map((peer, index) => ({
    peer,
    ratio: medianOf(theirs[index].map((seconds, round) => seconds / own[round])),
    seconds: medianOf(own),
  }));
}
