/**
 * A regular expression that is built on first use. V8 looks up a Unicode property such as `\p{L}` as it parses a
 * literal, even one that never runs, and that would be a third of the time to import the library.
 */
export function unicodePattern(source: string, flags = ""): () => RegExp {
  let built: RegExp | undefined;
  return () => {
    built ??= new RegExp(source, `${flags}u`);
    return built;
  };
}
