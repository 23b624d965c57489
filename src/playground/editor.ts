import { setText } from "../player/dom.js";
import type { Span } from "../read/types.js";
import { byId } from "./page.js";
import type { Entry } from "./state.js";

// As in the style sheet, in pixels.
const [LINE_HEIGHT, TEXT_LEFT] = [20, 78];
// A browser is slow to edit more than this, so of a longer file only the lines round its fault are shown.
const LONGEST_SHOWN = 1e6;
const EXCERPT_LINES = 200;

function excerptOf(text: string, firstLine: number): string {
  const lines = text.matchAll(/([^\r\n]{0,500})[^\r\n]*(?:\r*\n|\r|$)/g);
  const shown: string[] = [];
  let line = 1;
  for (const [, start] of lines) if (line++ >= firstLine && shown.push(start) === EXCERPT_LINES) break;
  return shown.join("\n");
}

/** The box for a list, with line numbers beside it and a mark behind the line that fails. */
export class Editor {
  readonly box = byId<HTMLTextAreaElement>("list");
  readonly #placeholder = this.box.placeholder;
  readonly #gutter = byId("gutter");
  readonly #mark = byId("failing");
  #entry: Entry | undefined;
  #line: number | undefined;
  #span: Span | undefined;
  #firstLine = 1;
  /** Whether the entry that comes next is what was just typed or pasted into the box. */
  #isEditing = false;
  /** The box must not scroll away from under someone who is typing in it. */
  #mayScroll = false;

  constructor() {
    this.box.addEventListener("scroll", () => this.#draw());
    new ResizeObserver(() => this.#draw()).observe(this.box);
  }

  /** `isReplaced` says that nothing of the old text is left. */
  onEdit(callback: (text: string, isReplaced: boolean) => void): void {
    let isReplaced = true;
    this.box.addEventListener("beforeinput", () => {
      isReplaced = this.box.selectionEnd - this.box.selectionStart >= this.box.value.trimEnd().length;
    });
    this.box.addEventListener("input", (event) => {
      const { inputType = "", data } = event as InputEvent;
      this.#mayScroll = !inputType || /Paste|Drop/.test(inputType) || (data?.length ?? 0) > 1;
      this.#isEditing = true;
      callback(this.box.value, isReplaced);
      isReplaced = true;
      this.#isEditing = false;
    });
  }

  /** Only the numbers in sight exist, so a long list costs no more than a short one. */
  #draw(): void {
    const { scrollTop, clientHeight } = this.box;
    const first = Math.floor(scrollTop / LINE_HEIGHT);
    const length = Math.ceil(clientHeight / LINE_HEIGHT) + 1;
    setText(this.#gutter, Array.from({ length }, (_, index) => this.#firstLine + first + index).join("\n"));
    this.#gutter.style.top = `${first * LINE_HEIGHT - scrollTop}px`;
    const span = this.#span;
    const [left, width] = span
      ? [`calc(${TEXT_LEFT - this.box.scrollLeft}px + ${span.start}ch)`, `${span.end - span.start}ch`]
      : ["", ""];
    Object.assign(this.#mark.style, { left, width });
    this.#mark.classList.toggle("part", span !== undefined);
    this.#mark.hidden = this.#line === undefined;
    this.#mark.style.top = `${((this.#line ?? 1) - this.#firstLine) * LINE_HEIGHT - scrollTop}px`;
  }

  #fill(entry: Entry | undefined, line = 1): void {
    const text = typeof entry?.list === "string" ? entry.list : "";
    const isLong = text.length > LONGEST_SHOWN;
    this.#firstLine = isLong ? Math.max(1, line - EXCERPT_LINES / 2) : 1;
    this.#mayScroll = true;
    byId("excerpt").hidden = !isLong;
    Object.assign(this.box, {
      value: isLong ? excerptOf(text, this.#firstLine) : text,
      readOnly: isLong,
      placeholder: entry?.name || this.#placeholder,
    });
  }

  #scrollToLine(): void {
    this.#draw();
    const top = ((this.#line ?? 1) - this.#firstLine + 0.5) * LINE_HEIGHT - this.box.clientHeight / 2;
    const left = this.box.scrollLeft + this.#mark.offsetLeft - TEXT_LEFT - this.box.clientWidth / 3;
    this.box.scrollTo(this.#span ? left : 0, top);
    this.#draw();
  }

  show(entry: Entry | undefined, line: number | undefined, span: Span | undefined): void {
    const isStale = entry !== this.#entry || (this.box.readOnly && line !== this.#line);
    if (isStale && !this.#isEditing) this.#fill(entry, line);
    [this.#entry, this.#line, this.#span] = [entry, line, this.box.readOnly ? undefined : span];
    this.#draw();
    if (line === undefined || !this.#mayScroll) return;
    this.#mayScroll = false;
    this.#scrollToLine();
    // After a paste the browser scrolls to the caret, which is at the end.
    requestAnimationFrame(() => this.#scrollToLine());
  }
}
