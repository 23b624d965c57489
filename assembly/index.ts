export { format, formatNumbered } from "./format";
export { forget, learn, scan } from "./scan";
export { transfer } from "./transfer";
