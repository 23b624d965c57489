/** Three digits that matter: `1,230`, `12.3`, `0.0123`. */
export function rounded(value: number): string {
  return value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
}

/** `81 M`, `12.3 G` */
export function speedInWords(movesPerSecond: number): string {
  const power = Math.min(3, Math.max(0, Math.floor(Math.log10(movesPerSecond * 1.0005) / 3)));
  return `${rounded(movesPerSecond / 1000 ** power)} ${["", "k", "M", "G"][power]}`.trim();
}

/** The length of each row's bar, up to 1, on a logarithmic scale. */
export function barShares(rows: readonly { movesPerSecond: number }[]): number[] {
  const powers = rows.map(({ movesPerSecond }) => Math.log10(movesPerSecond));
  const [low, high] = [Math.min(...powers) - 0.2, Math.max(...powers)];
  return powers.map((power) => (power - low) / (high - low));
}
