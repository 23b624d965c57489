// Serves a solution of any size on this machine. A download shows its length, and can be resumed.
// Usage: node examples/serve.mjs [DISKS] [PORT]
import { createServer } from "node:http";
import { pipeline } from "node:stream/promises";
import { solve } from "hanoi-wasm";

const [disks = "30", port = "8080"] = process.argv.slice(2);
const solution = solve(Number(disks));
const size = solution.byteLength();

/** The bytes that a Range header asks for. Undefined if it is not one range, which a server may ignore. */
function rangeOf(header = "") {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(header) ?? [];
  if (first) return { start: BigInt(first), end: last && BigInt(last) < size ? BigInt(last) + 1n : size };
  return last ? { start: BigInt(last) < size ? size - BigInt(last) : 0n, end: size } : undefined;
}

const server = createServer((request, response) => {
  const range = rangeOf(request.headers.range);
  const { start, end } = range ?? { start: 0n, end: size };
  if (range && start >= end) return response.writeHead(416, { "Content-Range": `bytes */${size}` }).end();
  response.writeHead(range ? 206 : 200, {
    "Content-Type": "text/plain; charset=utf-8",
    "Accept-Ranges": "bytes",
    "Content-Length": `${end - start}`,
    ...(range && { "Content-Range": `bytes ${start}-${end - 1n}/${size}` }),
  });
  if (request.method === "HEAD") return response.end();
  // A client may leave at any time.
  pipeline(solution.stream({}, { start, end }), response).catch(() => {});
});
server.listen(Number(port), "127.0.0.1", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${address.port}/`);
});
