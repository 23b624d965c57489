import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { scratch } from "../support/process.js";

/** Starts a program that lasts as long as the test. `ended` rejects if it stops by itself. */
export function start(program, args, options = {}) {
  const child = spawn(program, args, { detached: true, stdio: ["ignore", "ignore", "pipe"], ...options });
  const errors = text(child.stderr);
  const closed = once(child, "exit");
  onTestFinished(async () => {
    if (child.pid && child.exitCode === null) process.kill(-child.pid, "SIGKILL");
    await closed.catch(() => {});
  });
  const ended = closed.then(async () => Promise.reject(new Error(`${program} ended: ${await errors}`)));
  ended.catch(() => {});
  return { child, ended };
}

// Each browser gets the test's server as its proxy, so that nothing it does by itself leaves the machine.
const COMMANDS = {
  Chromium: (address, profile) => [
    "chromium",
    [
      "--headless",
      `--user-data-dir=${profile}`,
      `--proxy-server=${address}`,
      "--disable-background-networking",
      ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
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

/** Serves a folder with this page at its root, opens it, and resolves to what the page posts. */
export async function visit(browser, folder, page, policy) {
  const server = createServer(async (request, response) => {
    if (request.url === "/result") server.emit("result", await text(request));
    const path = join(folder, request.url);
    if (policy) response.setHeader("Content-Security-Policy", policy);
    if (request.url === "/") response.setHeader("Content-Type", "text/html").end(page);
    else if (/\.m?js$/.test(path) && existsSync(path))
      response.setHeader("Content-Type", "text/javascript").end(readFileSync(path));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const profile = scratch();
  const [program, args] = COMMANDS[browser](`http://127.0.0.1:${server.address().port}`, profile);
  const { ended } = start(program, args, { env: { PATH: process.env.PATH, HOME: profile, TMPDIR: profile } });
  return (await Promise.race([once(server, "result"), ended]))[0];
}
