import { compare } from "../../bench/index.js";
import type { Report } from "./race.js";

const report = (message: Report): void => postMessage(message);

compare({
  disks: 20,
  onProgress: ({ name, done, total }) => report({ progress: `${done + 1} of ${total}: ${name}` }),
}).then(
  (rows) => report({ rows }),
  (error: Error) => report({ failure: error.message }),
);
