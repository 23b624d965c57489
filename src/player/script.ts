// The classic script: it defines the elements, and the `Hanoi` global.
import "./index.js";
import * as library from "../index.js";

declare global {
  var Hanoi: typeof library;
}

globalThis.Hanoi = { ...library };
