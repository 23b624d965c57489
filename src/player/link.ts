// The playground's address, which the command line writes too.

/** The player's attributes that a link keeps. */
const PLAYER_FIELDS = ["disks", "pegs", "from", "to", "rule", "names", "mode", "speed", "move"] as const;
/** Saved links must open in every later release. */
const LINK_FIELDS = ["level", "seed", ...PLAYER_FIELDS] as const;

export type Link = Partial<Record<(typeof LINK_FIELDS)[number], string>>;

/** `#disks=5&move=12`. It is a fragment, so it works from disk and is never sent to a server. */
export function writeLink(link: Link): string {
  const fields = new URLSearchParams();
  for (const name of LINK_FIELDS) if (link[name]) fields.set(name, link[name]);
  return `${fields}` && `#${fields}`;
}

export function readLink(fragment: string): Link {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  return Object.fromEntries(
    LINK_FIELDS.flatMap((name) => (fields.get(name) ? [[name, fields.get(name)]] : [])),
  );
}
