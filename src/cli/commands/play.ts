import { spawn } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { splitCommand } from "../../node/shell-words.js";
import { print, warn } from "../../node/terminal.js";
import { writeLink } from "../../player/link.js";
import { escapeMarkup } from "../../text/markup.js";
import { type Command, hasPosition, PUZZLE_FLAGS, solveFlags, withDisks } from "../command.js";

const OPENERS: Record<string, string> = { darwin: "open", win32: "explorer" };

/**
 * The desktop's openers drop what follows `#` in a file's address, so a small page passes it on. It stands beside the
 * playground, the one folder that the browser must be able to read, even as a snap.
 */
function forwarder(address: string): string {
  const path = join(__dirname, "play.html");

  try {
    writeFileSync(
      path,
      `<!doctype html><meta http-equiv="refresh" content="0;url=${escapeMarkup(address)}">`,
    );
    return pathToFileURL(path).href;
  } catch {
    warn("The page may open without your puzzle. If it does, open the address yourself.");
    return address;
  }
}

function starts([opener, ...args]: readonly string[]): Promise<boolean> {
  return new Promise((resolve) => {
    const child = spawn(opener, args, { detached: true, stdio: "ignore" });
    child.on("error", () => resolve(false));
    // Explorer exits 1 even when it works, and some openers stay for as long as the browser does.
    child.on("exit", (code) => resolve(code === 0 || opener === "explorer"));
    setTimeout(resolve, 1000, true);
  });
}

/** BROWSER is a list of commands to try in turn, each with `%s` for the address or else the address at its end. */
async function open(address: string): Promise<boolean> {
  const browsers = (process.env.BROWSER ?? "").split(delimiter).filter((command) => command.trim());
  for (const command of browsers) {
    const words = existsSync(command) ? [command] : splitCommand("BROWSER", command);
    const filled = words.map((word) => word.replace(/%[s%]/g, (mark) => (mark === "%s" ? address : "%")));
    if (await starts(command.includes("%s") ? filled : [...words, address])) return true;
  }
  return starts([
    OPENERS[process.platform] ?? "xdg-open",
    address.includes("#") ? forwarder(address) : address,
  ]);
}

export const play: Command = {
  usage: "hanoi play [N]    opens the playground in a browser, and prints where it is",
  flags: { "--no-open": "only print the address", ...PUZZLE_FLAGS },
  onlyPrints: true,

  async run(input) {
    const flags = withDisks(input, input.words);
    // Only to refuse a bad puzzle here, rather than in the page.
    solveFlags(hasPosition(flags) ? flags : { ...flags, disks: flags.disks ?? "1" });
    const link = writeLink(flags);
    const address = pathToFileURL(join(__dirname, "playground.html")).href + link;
    print(address);
    if (!input.switches.has("no-open") && !(await open(address))) {
      warn("No browser could be started. Open the address yourself.");
    }
    return 0;
  },
};
