// Times one contender's first call, with the buffer's allocation. It is bundled alone, to run where nothing else has.
import { BUILT_INS } from "./catalogue.js";
import { allocate } from "./contender.js";
import { verifyBytes } from "./verify.js";

declare const job: { readonly name: string; readonly disks: number; reply(seconds: number): void };

async function main({ name, disks, reply }: typeof job): Promise<void> {
  const [{ enter, kind, delivery }] = BUILT_INS.filter((builtIn) => builtIn.name === name);
  const started = performance.now();
  const buffer = allocate(2 ** disks - 1, /in (?:Wasm|SIMD)/.test(name));
  const entry = enter?.({ disks, size: disks, ...buffer }, name);
  if (entry?.isAsync) await entry.run();
  else entry?.run();
  const seconds = (performance.now() - started) / 1000;
  if (kind !== "limit" && delivery !== "text") verifyBytes(name, buffer.out);
  reply(seconds);
}

main(job).catch(() => job.reply(Number.NaN));
