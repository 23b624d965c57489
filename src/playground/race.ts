import { barShares, rounded, speedInWords } from "../../bench/figures.js";
import type { Row } from "../../bench/types.js";
import source from "../../build/worker.js";
import { make, setText } from "../player/dom.js";
import { byId } from "./page.js";

export type Report = { progress: string } | { rows: Row[] } | { failure: string };

function chart(rows: readonly Row[]): HTMLElement {
  const shares = barShares(rows);
  const lines = rows.map((row, index) => {
    const bar = make("div", { className: "bar" });
    bar.style.width = `${100 * shares[index]}%`;
    return make(
      "tr",
      {
        className: row.name.startsWith("hanoi-wasm") ? "ours" : "",
        title: `±${row.marginOfError.toFixed(1)}%`,
      },
      make("th", { scope: "row" }, row.name),
      ...[bar, speedInWords(row.movesPerSecond), `${rounded(row.ratio)}×`].map((cell) =>
        make("td", {}, cell),
      ),
    );
  });
  const caption = make(
    "caption",
    {},
    "Moves a second, and the ratio to recursion. The bars are logarithmic.",
  );
  return make("table", {}, caption, make("tbody", {}, ...lines));
}

export function connectBenchmark(): void {
  const button = byId<HTMLButtonElement>("run");
  const status = byId("running");
  button.addEventListener("click", () => {
    const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const worker = new Worker(address);
    const finish = (message: string): void => {
      worker.terminate();
      URL.revokeObjectURL(address);
      setText(status, message);
      button.disabled = false;
    };
    button.disabled = true;
    worker.addEventListener("error", () => finish("This browser could not start the benchmark."));
    worker.addEventListener("message", ({ data }: MessageEvent<Report>) => {
      if ("progress" in data) setText(status, data.progress);
      else finish("failure" in data ? data.failure : "Done.");
      if ("rows" in data) byId("chart").replaceChildren(chart(data.rows));
    });
  });
}
