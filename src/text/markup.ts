import { printable } from "./messages.js";

/** Users' text stays text in a chart or a page. */
export function escapeMarkup(text: string): string {
  return printable(text)
    .replace(/[\ufffe\uffff]/g, " ")
    .replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
