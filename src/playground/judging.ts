// Gives each entry of the state a finding. Each list is read once, and a long one in a worker.
import { withToJson } from "../judge/verdict.js";
import { readAttributes, setupsFor } from "../player/attributes.js";
import { countPegs } from "../puzzle/puzzle.js";
import { messageOf } from "../text/messages.js";
import { type Finding, findingOn } from "./finding.js";
import { attributesOf, judgeAlike, judgedPuzzle, type Store } from "./state.js";
import { runInWorker } from "./worker-job.js";

// Less than this, on three pegs, is judged between two keystrokes.
const QUICK_SIZE = 20_000;

export function judgeEntries(store: Store): void {
  let stop: (() => void) | undefined;
  store.subscribe((state, shown) => {
    if (state.entries === shown?.entries && judgeAlike(state, shown)) return;
    stop?.();
    const waiting = state.entries.filter((entry) => !state.findings.has(entry));
    const lists = waiting.map(({ list }) => list);
    if (lists.length === 0) return;
    const finish = (found: readonly Finding[] | string): void => {
      const findings = state.entries.map((entry) => {
        const own = typeof found === "string" ? found : found[waiting.indexOf(entry)];
        return [entry, state.findings.get(entry) ?? entry.refusal ?? own] as const;
      });
      store.update({ findings: new Map(findings) });
    };
    try {
      const { options } = readAttributes(attributesOf(judgedPuzzle(state)));
      // This throws for an impossible puzzle, with the pegs named as on the page. The checker would number them.
      setupsFor(options);
      const isQuick =
        countPegs({ ...options, to: undefined }) === 3 &&
        (options.disks ?? 0) < 200 &&
        lists.reduce((sum, { length }) => sum + length, 0) < QUICK_SIZE;
      if (isQuick) finish(lists.map((list) => findingOn(list, options)));
      else
        stop = runInWorker({ kind: "judge", lists, options }, (report) => {
          if ("failure" in report) finish(report.failure);
          if (!("findings" in report)) return;
          for (const { judged } of report.findings) withToJson(judged.verdict);
          finish(report.findings);
        });
    } catch (error) {
      finish(messageOf(error));
    }
  });
}
