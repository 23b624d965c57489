import { at } from "./at.js";
import { bench } from "./bench.js";
import { check } from "./check.js";
import { count } from "./count.js";
import { grade } from "./grade.js";
import { play } from "./play.js";
import { index } from "./position-index.js";
import { report } from "./report.js";
import { step } from "./step.js";
import { tasks } from "./tasks.js";
import { trace } from "./trace.js";

export const commands = { count, at, index, trace, check, grade, tasks, step, report, bench, play };
