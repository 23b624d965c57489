import { spawn } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { writeLink } from "../../playground/link.js";
import { PUZZLE_FIELDS } from "../../puzzle/typed.js";
import { type Command, hasPosition, PUZZLE_HELP, solveFlags, withDisks } from "../command.js";
import { print, warn } from "../terminal.js";

const OPENERS: Record<string, string> = { darwin: "open", win32: "explorer" };

/** Openers drop what follows `#` in a file's address, so a small page passes it on. */
function forwarder(address: string): string {
  const path = join(mkdtempSync(join(tmpdir(), "hanoi-")), "play.html");
  const escaped = address.replace(/[&"<]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  writeFileSync(path, `<!doctype html><meta http-equiv="refresh" content="0;url=${escaped}">`);
  return pathToFileURL(path).href;
}

function open(address: string): Promise<boolean> {
  const opener = process.env.BROWSER || (OPENERS[process.platform] ?? "xdg-open");
  return new Promise((resolve) => {
    const child = spawn(opener, [address], { detached: true, stdio: "ignore" });
    child.on("error", () => resolve(false));
    // Explorer exits 1 even when it works, and some openers stay for as long as the browser does.
    child.on("exit", (code) => resolve(code === 0 || opener === "explorer"));
    setTimeout(resolve, 1000, true);
  });
}

export const play: Command = {
  help: `hanoi play [N]    opens the playground in a browser, and prints where it is

  --no-open          only print the address

${PUZZLE_HELP}`,
  flags: PUZZLE_FIELDS,
  switches: ["no-open"],

  async run(input) {
    const flags = withDisks(input, input.words);
    // Only to refuse a bad puzzle here, rather than in the page.
    solveFlags(hasPosition(flags) ? flags : { ...flags, disks: flags.disks ?? "1" });
    const link = writeLink(flags);
    const address = pathToFileURL(join(__dirname, "playground.html")).href + link;
    print(address);
    if (!input.switches.has("no-open") && !(await open(link ? forwarder(address) : address))) {
      warn("No browser could be started. Open the address yourself.");
    }
    return 0;
  },
};
