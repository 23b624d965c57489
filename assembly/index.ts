export { format, formatNumbered } from "./format";
export { transfer } from "./transfer";
