// Starts assembly/tower.ts, and stands in for it where WebAssembly cannot start.
import binary from "../../build/tower.js";
import { startKernel } from "../wasm/start.js";

type Kernel = (
  disks: number,
  from: number,
  via: number,
  to: number,
  skip: bigint,
  count: number,
) => Uint8Array;

interface Exports {
  readonly buffer: WebAssembly.Global;
  moves(...args: [...Parameters<Kernel>, out: number]): number;
}

function wasmKernel(): Kernel | undefined {
  // The loader would add half to the small entry, and this module needs nothing of it.
  const kernel = startKernel<Exports>("tower", binary, (module) => new WebAssembly.Instance(module));
  const out = kernel && new Uint8Array(kernel.memory.buffer, kernel.buffer.value);
  return out && ((...args) => out.subarray(0, kernel.moves(...args, out.byteOffset)));
}

/** The kernel's plain twin. Bigints are slow, so its blocks are short: 64 is 1 modulo 3 as well. */
const plainKernel: Kernel = (disks, from, via, to, skip, count) => {
  const pegs = disks % 2 === 1 ? [from, via, to] : [from, to, via];
  const out = new Uint8Array(count);
  for (let at = 0, place = Number(skip % 64n); at < count; at++) {
    if (++place % 64 > 0 && at >= 3 * 64) out[at] = out[at - 3 * 64];
    else {
      const move = skip + BigInt(at + 1);
      out[at] =
        (pegs[Number((move & (move - 1n)) % 3n)] << 4) | pegs[Number(((move | (move - 1n)) + 1n) % 3n)];
    }
  }
  return out;
};

let started: Kernel | undefined;

/** `count` move bytes, up to 65,536, of a tower that must have that many after `skip`. The next call may overwrite them. */
export const towerMoves: Kernel = (...args) => {
  started ??= wasmKernel() ?? plainKernel;
  return started(...args);
};
