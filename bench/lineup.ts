// Chooses the contenders of a race.

import { readChoice } from "../src/puzzle/validate.js";
import { describe } from "../src/text/messages.js";
import { BUILT_INS, type BuiltIn, FILL } from "./catalogue.js";
import { type Contender, UnavailableError } from "./contender.js";
import { type Resolve, timeOneFirstCall } from "./first-call.js";
import type { CompareOptions } from "./types.js";
import { userSolvers } from "./user-solvers.js";

// Below this, starting a worker takes about as long as it saves.
const LEAST_THREADED_DISKS = 28;

/** What a race can have only outside a browser. */
export interface Extras {
  readonly enterInC?: (native: NonNullable<BuiltIn["native"]>) => Contender["enter"];
  /** They run whatever `only` says. */
  readonly programs?: readonly Contender[];
  readonly freeBytes?: number;
  readonly resolve?: Resolve;
}

export interface Lineup {
  /** Recursion is first. */
  readonly shown: readonly Contender[];
  /** They are timed only for the sake of the others. */
  readonly hidden: readonly Contender[];
}

/** Threads always fill a new buffer, so each round is a first call. That also verifies it. */
function threadsContender(builtIn: BuiltIn, resolve: Resolve): Contender {
  const enter: Contender["enter"] = ({ disks }) => ({
    isAsync: true,
    timesItself: true,
    async run() {
      // A virtual machine is slow to hand out memory that has lain idle. The other contenders' first calls run back to
      // back and do not pay for that, so an untimed call goes first here.
      await timeOneFirstCall(builtIn, disks, resolve);
      const seconds = await timeOneFirstCall(builtIn, disks, resolve);
      if (Number.isNaN(seconds)) throw new UnavailableError("needs a new process");
      return seconds;
    },
    verify: () => ({ stackDepth: 1 }),
  });
  return { ...builtIn, enter, leastWholeDisks: LEAST_THREADED_DISKS };
}

function contenderOf(builtIn: BuiltIn, { enterInC, resolve }: Extras): Contender | undefined {
  const { enter, native } = builtIn;
  if (enter) return { ...builtIn, enter };
  if (native) return enterInC && { ...builtIn, enter: enterInC(native) };
  return resolve && threadsContender(builtIn, resolve);
}

export function lineupOf({ only, contenders }: CompareOptions, extras: Extras): Lineup {
  const all = BUILT_INS.flatMap((builtIn) => contenderOf(builtIn, extras) ?? []);
  const names = all.map(({ name }) => name);
  if (only !== undefined && !Array.isArray(only))
    throw new TypeError(`only must be a list of names, not ${describe(only)}.`);
  const chosen = only?.map((name) => readChoice("only", name, names)) ?? names;
  const [recursion, ...others] = all;
  const yours = userSolvers(contenders);
  // Only beside `fill` can a solver that skips its work be told from a fast one.
  const needsFill = yours.length > 0 && !chosen.includes(FILL);
  return {
    shown: [
      recursion,
      ...yours,
      ...(extras.programs ?? []),
      ...others.filter(({ name }) => chosen.includes(name)),
    ],
    hidden: others.filter(({ name }) => needsFill && name === FILL),
  };
}
