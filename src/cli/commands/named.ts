import { at } from "./at.js";
import { bench } from "./bench.js";
import { check } from "./check.js";
import { count } from "./count.js";
import { index } from "./index.js";
import { play } from "./play.js";
import { trace } from "./trace.js";

export const commands = { count, at, index, trace, check, bench, play };
