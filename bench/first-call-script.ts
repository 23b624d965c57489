// Times one contender's first call, from loading the library to the last move. It is bundled alone, to run where
// nothing else has.
import type * as Threads from "../src/threads/index.js";
import { type BuiltIn, builtInNamed } from "./catalogue.js";
import { allocate, type Prefix } from "./contender.js";
import { verifyBytes } from "./verify.js";

/** `address` is that of the entry that the contender loads. */
declare const job: {
  readonly name: string;
  readonly disks: number;
  readonly address?: string;
  reply(seconds: number): void;
};

/** Returns the bytes, if the contender makes any. */
async function call({
  name,
  enter,
  language,
  loads,
  delivery,
  kind,
}: BuiltIn): Promise<Uint8Array | undefined> {
  const { disks, address } = job;
  const loaded = address && (await import(address));
  if (!enter) return (loaded as typeof Threads).bytesInThreads(disks);
  const writesBytes = delivery === "bytes" || delivery === "objects";
  const buffer = allocate(writesBytes ? 2 ** disks - 1 : 0, language === "WebAssembly" && !loads);
  const prefix: Prefix = { disks, size: disks, solve: loaded?.solve, ...buffer };
  await enter(prefix, name).run();
  return writesBytes && kind !== "limit" ? buffer.out : undefined;
}

async function main(): Promise<void> {
  const builtIn = builtInNamed(job.name) as BuiltIn;
  const started = performance.now();
  const bytes = await call(builtIn);
  const seconds = (performance.now() - started) / 1000;
  if (bytes) verifyBytes(job.name, bytes);
  job.reply(seconds);
}

main().catch(() => job.reply(Number.NaN));
