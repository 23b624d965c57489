const FORMULA_START = /^\s*[=+\-@]|^[\t\r]/;
const NEEDS_QUOTES = /[",;\t\r\n]|^ | $/;

/** A spreadsheet runs a cell that starts like a formula even when it is quoted, but not after an apostrophe. */
export function csvCell(value: string): string {
  const isFormula = FORMULA_START.test(value);
  if (!isFormula && !NEEDS_QUOTES.test(value)) return value;
  return `"${isFormula ? "'" : ""}${value.replaceAll('"', '""')}"`;
}
