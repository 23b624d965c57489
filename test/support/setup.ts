import fc from "fast-check";

fc.configureGlobal({ seed: 1883 });

if (process.env.HANOI_TEST_CORE === "js") {
  // What a content security policy does: WebAssembly is there, but refuses to compile.
  WebAssembly.Module = class {
    constructor() {
      throw new WebAssembly.CompileError("refused");
    }
  };
}
