// `--svg FILE`. A slip such as `--svg a.jsonl b.jsonl` must not cost anybody their data.
import { existsSync, statSync } from "node:fs";
import { dirname, extname } from "node:path";
import { readChunks } from "../node/files.js";
import { writeFile } from "../node/output-file.js";
import { describe } from "../text/messages.js";
import { fromUtf8 } from "../text/utf8.js";

// How every release's charts begin.
const CHART_START = /^<svg xmlns=[^>]* role="img">\r?\n<title>(?:Solved against|Moves a second) /;

/** Throws unless a chart may be written there. Call it before the work, so that none is lost. */
export function refuseAsChart(path: string, inputs: readonly string[]): void {
  if (!["", ".svg"].includes(extname(path).toLowerCase()))
    throw new RangeError(
      `--svg writes SVG, and ${describe(path)} names another kind of file. Give a name that ends in .svg.`,
    );
  if (!existsSync(dirname(path)))
    throw new RangeError(`--svg: the folder of ${describe(path)} does not exist.`);
  const old = statSync(path, { throwIfNoEntry: false });
  if (!old?.isFile()) return;
  const isSame = (input: string): boolean => {
    const other = statSync(input, { throwIfNoEntry: false });
    return other?.ino === old.ino && other.dev === old.dev;
  };
  const advice = "Name the chart's own file after --svg, as in --svg chart.svg.";
  if (inputs.some(isSame))
    throw new RangeError(`${describe(path)} is an input, so it cannot take the chart. ${advice}`);
  const [head] = /^\/dev\/(?:std|fd\/)/.test(path) ? [] : readChunks(path);
  if (head && !CHART_START.test(fromUtf8(head)))
    throw new RangeError(`${describe(path)} is not one of our charts, so it is left as it is. ${advice}`);
}

export function writeChart(path: string, svg: string): Promise<void> {
  const bytes = Buffer.from(svg);
  return writeFile(path, [bytes], BigInt(bytes.length));
}
