import { race } from "../../bench/race.js";
import { messageOf } from "../text/messages.js";
import { findingOn } from "./finding.js";
import type { Report, Request } from "./worker-job.js";

const report = (message: Report): void => postMessage(message);

async function run(request: Request): Promise<Report> {
  if (request.kind === "judge")
    return { findings: request.lists.map((list) => findingOn(list, request.options)) };
  return {
    rows: await race({
      disks: 20,
      onProgress: () => report({ progress: "Timing. This takes a few seconds." }),
    }),
  };
}

addEventListener("message", ({ data }) =>
  run(data).then(report, (error) => report({ failure: messageOf(error) })),
);
