import { answer, cautions, METHOD } from "../../bench/answer.js";
import { builtInNamed, type Group, inGroups, isMainRow } from "../../bench/catalogue.js";
import { COLUMNS, cellsOf, speedInWords, speedRange, speedScale } from "../../bench/figures.js";
import type { Row } from "../../bench/types.js";
import { make, setText } from "../player/dom.js";
import { byId } from "./page.js";
import { runInWorker } from "./worker-job.js";

function rowOf(row: Group["rows"][number], place: (speed: number) => number): HTMLElement {
  const percent = (speed: number): string => `${100 * place(speed)}%`;
  const bar = make("div", { className: "dot" });
  const range = make("div", { className: "range" });
  const [low, high] = speedRange(row).map(percent);
  bar.style.left = percent(row.movesPerSecond);
  Object.assign(range.style, { left: low, right: `calc(100% - ${high})` });
  const figures = cellsOf(row).flatMap((cell, column) =>
    cell ? [make("td", {}, `${COLUMNS[column]} `, make("b", {}, cell))] : [],
  );
  return make(
    "tr",
    { className: builtInNamed(row.name)?.loads ? "ours" : "" },
    make("th", { scope: "row" }, row.name),
    make("td", {}, row.description),
    make("td", { className: "track" }, ...(row.movesPerSecond ? [range, bar] : [])),
    ...figures,
  );
}

function axisOf(ticks: readonly number[], place: (speed: number) => number): HTMLElement {
  // A phone has room for four labels.
  const stride = Math.ceil((ticks.length - 1) / 3);
  const labelled = ticks.filter((_, index) => (ticks.length - 1 - index) % stride === 0);
  const labels = labelled.map((speed) => {
    const label = make("span", { className: "tick" }, speedInWords(speed));
    label.style.left = `${100 * place(speed)}%`;
    return label;
  });
  return make("tr", { ariaHidden: "true" }, make("td", { className: "track axis" }, ...labels));
}

function answerOf(rows: readonly Row[]): HTMLElement {
  const { warning, headline, details } = answer(rows);
  return make(
    "div",
    { className: "answer" },
    warning ? make("p", {}, warning) : "",
    make("p", { className: "winner" }, headline),
    make("ul", {}, ...details.map((sentence) => make("li", {}, sentence))),
  );
}

function showResult(all: readonly Row[]): void {
  const rows = byId<HTMLInputElement>("all-rows").checked ? all : all.filter(isMainRow);
  const { place, ticks } = speedScale(rows);
  byId("chart").replaceChildren(
    answerOf(rows),
    make(
      "table",
      {},
      make(
        "caption",
        {},
        "Moves a second, on a logarithmic scale. Further right is faster, and a bar shows a dot's range.",
      ),
      ...inGroups(rows).map((group) =>
        make(
          "tbody",
          {},
          make("tr", {}, make("th", { scope: "rowgroup" }, group.heading)),
          axisOf(ticks, place),
          ...group.rows.map((row) => rowOf(row, place)),
        ),
      ),
    ),
    make("p", { className: "note method" }, [...cautions(rows), METHOD].join(" ")),
  );
}

export function connectBenchmark(): void {
  const button = byId("run");
  const status = byId("running");
  let stop: (() => void) | undefined;
  const finish = (message: string): void => {
    stop?.();
    stop = undefined;
    setText(status, message);
    setText(button, "Run the benchmark");
  };
  const start = (): void => {
    setText(button, "Cancel");
    stop = runInWorker({ kind: "race" }, (report) => {
      if ("progress" in report) setText(status, report.progress);
      else finish("failure" in report ? report.failure : "Done.");
      if (!("rows" in report)) return;
      showResult(report.rows);
      byId("all-rows").onchange = () => showResult(report.rows);
    });
  };
  button.addEventListener("click", () => (stop ? finish("Cancelled.") : start()));
}
