// The classic script: it defines the element, and its exports become the `Hanoi` global.
import "./index.js";

export * from "../index.js";
