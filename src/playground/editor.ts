import { make, setText } from "../player/dom.js";
import type { Span } from "../read/types.js";
import { byId } from "./page.js";
import type { Entry } from "./state.js";

// As in the style sheet, in pixels.
const LINE_HEIGHT = 20;
const TEXT_LEFT = 78;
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
  /** The failing move, in pixels from the start of its line. */
  #extent: { readonly left: number; readonly width: number } | undefined;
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
      const { inputType = "", data, isComposing } = event as InputEvent;
      const isPasted =
        !inputType || /Paste|FromDrop/.test(inputType) || (!isComposing && (data?.length ?? 0) > 1);
      this.#mayScroll = isPasted;
      // The browser has followed the caret to the end of a paste.
      if (isPasted) requestAnimationFrame(() => this.#line === undefined && this.box.scrollTo({ left: 0 }));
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
    const extent = this.#extent;
    this.#mark.style.left = extent ? `${TEXT_LEFT - this.box.scrollLeft + extent.left}px` : "";
    this.#mark.style.width = extent ? `${extent.width}px` : "";
    this.#mark.classList.toggle("part", extent !== undefined);
    this.#mark.hidden = this.#line === undefined;
    this.#mark.style.top = `${((this.#line ?? 1) - this.#firstLine) * LINE_HEIGHT - scrollTop}px`;
  }

  /** Tabs and wide characters are more than a column, so the browser is asked. */
  #widthOf(text: string): number {
    const ruler = make("span", { className: "ruler" }, text);
    this.box.after(ruler);
    const { width } = ruler.getBoundingClientRect();
    ruler.remove();
    return width;
  }

  #measure(line: number, { start, end }: Span): { left: number; width: number } {
    const text = this.box.value.split("\n", line).at(-1) ?? "";
    const left = this.#widthOf(text.slice(0, start));
    return { left, width: this.#widthOf(text.slice(0, end)) - left };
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
      scrollLeft: 0,
    });
  }

  #scrollToLine(): void {
    this.#draw();
    const top = ((this.#line ?? 1) - this.#firstLine + 0.5) * LINE_HEIGHT - this.box.clientHeight / 2;
    const left = this.box.scrollLeft + this.#mark.offsetLeft - TEXT_LEFT - this.box.clientWidth / 3;
    this.box.scrollTo(this.#extent ? left : 0, top);
    this.#draw();
  }

  show(entry: Entry | undefined, line: number | undefined, span: Span | undefined): void {
    const isStale = entry !== this.#entry || (this.box.readOnly && line !== this.#line);
    if (isStale && !this.#isEditing) this.#fill(entry, line);
    this.#entry = entry;
    this.#line = line;
    this.#extent = line && span && !this.box.readOnly ? this.#measure(line, span) : undefined;
    this.#draw();
    if (line === undefined || !this.#mayScroll) return;
    this.#mayScroll = false;
    this.#scrollToLine();
    // After a paste the browser scrolls to the caret, which is at the end.
    requestAnimationFrame(() => this.#scrollToLine());
  }
}
