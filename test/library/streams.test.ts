import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { Board, checkStream, IllegalMoveError, solve } from "../../src/index.js";

const ILLEGAL = new Uint8Array(100).fill(0x02);

test("an early verdict does not wait for the other branch of a tee", async () => {
  const [branch] = new ReadableStream({ pull: (controller) => controller.enqueue(ILLEGAL) }).tee();
  expect((await checkStream(branch, 3)).status).toBe("illegal");
});

test("a source that fails to close does not replace the verdict", async () => {
  const fail = () => {
    throw new Error("stuck");
  };
  const stream = new ReadableStream({ pull: (controller) => controller.enqueue(ILLEGAL), cancel: fail });
  const iterable = { [Symbol.iterator]: () => ({ next: () => ({ value: ILLEGAL }), return: fail }) };
  for (const source of [stream, iterable]) expect((await checkStream(source, 3)).status).toBe("illegal");
});

test("a time-out stops an endless pipe into a sink that never waits", async () => {
  const piping = solve(64)
    .stream()
    .pipeTo(new WritableStream(), { signal: AbortSignal.timeout(30) });
  await expect(piping).rejects.toMatchObject({ name: "TimeoutError" });
});

test("import and require know each other's IllegalMoveError, and no other error", () => {
  const required = createRequire(import.meta.url)("../../dist/index.cjs");
  expect(() => new required.Board(2).move(1, 2)).toThrow(IllegalMoveError);
  expect(() => new Board(2).move(1, 2)).toThrow(required.IllegalMoveError);
  expect([new Error(), null].some((value) => value instanceof IllegalMoveError)).toBe(false);
  expect(new IllegalMoveError("same-peg", "") instanceof class extends IllegalMoveError {}).toBe(false);
});

test("an error names the type of array that it was given", () => {
  expect(() => solve(3).disks(new Float32Array(9))).toThrow("must be a Uint16Array, not a Float32Array");
});
