import css from "../../build/player-css.js";
import { make } from "./dom.js";

let sheet: CSSStyleSheet | undefined;

/** Gives an element its styled shadow root, and returns the box within it that holds all else. */
export function attachBody(host: Element): HTMLElement {
  const root = host.attachShadow({ mode: "open" });
  const body = make("div");
  // A constructed sheet passes a strict content security policy, where a style element would not.
  if (root.adoptedStyleSheets) {
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
    }
    root.adoptedStyleSheets = [sheet];
  } else root.append(make("style", {}, css));
  root.append(body);
  return body;
}
