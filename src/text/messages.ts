// Values and counts as they are shown in messages.

/** Makes text safe to echo: control characters and direction overrides become spaces. */
export function printable(text: string): string {
  return text.replace(/[^ -~\xa0-\u2027\u202f-\u2065\u206a-\uffff]/g, " ");
}

/** A short, safe rendering of whatever the caller passed, for an error message. */
export function describe(value: unknown): string {
  if (typeof value === "string")
    return `"${printable(value.length > 60 ? `${value.slice(0, 60)}…` : value)}"`;
  if (typeof value === "bigint") return `${value}n`;
  if (Object(value) !== value) return String(value);
  const type = Object.prototype.toString.call(value).slice(8, -1);
  return `${/^[AEIO]/.test(type) ? "an" : "a"} ${type}`;
}

/** An error's message, or whatever else was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A count for people: grouped in threes, or rounded when too long to read. */
export function grouped(count: number | bigint): string {
  const digits = String(count);
  if (digits.length > 40) return `about ${digits[0]}.${digits.slice(1, 3)}e${digits.length - 1}`;
  return count.toLocaleString("en-US");
}

export function counted(count: number | bigint, noun: string): string {
  return `${grouped(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

export function sizeInWords(bytes: number | bigint): string {
  const digits = `${bytes}`.length;
  const unit = ["bytes", "kB", "MB", "GB", "TB", "PB", "EB"][Math.floor((digits - 1) / 3)];
  if (!unit) return `10^${digits - 1} bytes`;
  return `${Number((Number(bytes) / 1000 ** Math.floor((digits - 1) / 3)).toPrecision(3))} ${unit}`;
}
