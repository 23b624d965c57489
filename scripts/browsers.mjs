// Opens a page in each browser that `.ci/run` installs, for the matrix and for the benchmark's table of runtimes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";

/**
 * Starts a program that runs until `stop` is called. `ended` rejects if it stops by itself.
 *
 * @param {string} program @param {string[]} args @param {import("node:child_process").SpawnOptions} options
 */
export function start(program, args, options = {}) {
  const child = spawn(program, args, { detached: true, stdio: ["ignore", "ignore", "pipe"], ...options });
  const errors = child.stderr && text(child.stderr);
  const closed = once(child, "exit");
  const stop = async () => {
    if (child.pid && child.exitCode === null) process.kill(-child.pid, "SIGKILL");
    await closed.catch(() => {});
  };
  const ended = closed.then(async () => Promise.reject(new Error(`${program} ended: ${await errors}`)));
  ended.catch(() => {});
  return { child, ended, stop };
}

// Each browser gets our server as its proxy, so that nothing it does by itself leaves the machine.
/** @type {Record<string, (address: string, profile: string) => [string, string[]]>} */
const COMMANDS = {
  Chromium: (address, profile) => [
    "chromium",
    [
      "--headless",
      `--user-data-dir=${profile}`,
      `--proxy-server=${address}`,
      "--disable-background-networking",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      address,
    ],
  ],
  Firefox(address, profile) {
    const port = Number(new URL(address).port);
    const settings = {
      type: 1,
      http: "127.0.0.1",
      http_port: port,
      ssl: "127.0.0.1",
      ssl_port: port,
      failover_direct: false,
    };
    const lines = Object.entries(settings).map(
      ([name, value]) => `user_pref("network.proxy.${name}", ${JSON.stringify(value)});`,
    );
    writeFileSync(join(profile, "user.js"), lines.join("\n"));
    return ["firefox-esr", ["--headless", "--profile", profile, address]];
  },
  WebKitGTK(address) {
    const places = readdirSync("/usr/lib").flatMap((folder) =>
      ["4.0", "4.1"].map((api) => `/usr/lib/${folder}/webkit2gtk-${api}/MiniBrowser`),
    );
    return [
      "xvfb-run",
      ["--auto-servernum", places.find((path) => existsSync(path)) ?? "MiniBrowser", address],
    ];
  },
};

/**
 * Serves a folder with this page at its root, opens it, and resolves to what the page posts.
 *
 * @param {string} browser @param {string} folder @param {string} page @param {Record<string, string>} [headers]
 * @returns {Promise<string>}
 */
export async function visit(browser, folder, page, headers = {}) {
  const server = createServer(async (request, response) => {
    if (request.url === "/result") server.emit("result", await text(request));
    const path = join(folder, `${request.url}`);
    response.setHeaders(new Map(Object.entries(headers)));
    if (request.url === "/") response.setHeader("Content-Type", "text/html").end(page);
    else if (/\.m?js$/.test(path) && existsSync(path))
      response.setHeader("Content-Type", "text/javascript").end(readFileSync(path));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const profile = mkdtempSync(join(tmpdir(), "hanoi-browser-"));
  const [program, args] = COMMANDS[browser](`http://127.0.0.1:${port}`, profile);
  const { ended, stop } = start(program, args, {
    env: { PATH: process.env.PATH, HOME: profile, TMPDIR: profile },
  });
  try {
    return (await Promise.race([once(server, "result"), ended]))[0];
  } finally {
    await stop();
    server.close().closeAllConnections();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
