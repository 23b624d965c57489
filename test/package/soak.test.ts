import { expect, test } from "vitest";
import { node, shell } from "../support/process.js";

test.each(["solve", "check", "iterators", "streams"])("memory stays flat under %s", (workload) => {
  const { stdout } = node(["--expose-gc", "test/support/soak.mjs", workload]);
  const [first, , last] = stdout.split("\n").map(Number);
  expect(first).toBeGreaterThan(0);
  // The first round fills the caches. The reader's cache of lines, about 1.5 MB, is emptied each time that it is full.
  expect(last - first).toBeLessThan(2);
});

test.each([
  ["hanoi 24 | (sleep 1; cat) > /dev/null", 130],
  ["hanoi 24 --format csv | hanoi check > /dev/null", 130],
  ["hanoi 24 --format json | hanoi check > /dev/null", 130],
  ["hanoi 28 --format bytes | hanoi check > /dev/null", 130],
  // Node 24 lets a stream's spent chunks pile up to about 130 MB in all. Queueing this output takes 450 MB.
  ["node examples/stream-to-file.mjs >(sleep 1; cat > /dev/null) 24 > /dev/null", 200],
])("every process of %s holds under %i MB", (pipeline, megabytes) => {
  const report = "process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";
  const { status, stderr } = shell(
    `export NODE_OPTIONS="--import data:text/javascript,${report}"; ${pipeline}`,
  );
  expect(status).toBe(0);
  for (const kilobytes of stderr.trim().split("\n")) expect(Number(kilobytes)).toBeLessThan(1000 * megabytes);
});
