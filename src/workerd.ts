// Both entries for workerd, which compiles only a module that is imported.

// Users list this file by name in their configuration.
import format from "./core.wasm";
import scan from "./scan.wasm";
import tower from "./tower.wasm";
import { compiled } from "./wasm/start.js";

Object.assign(compiled, { format, scan, tower });

export * from "./index.js";
export * from "./tower/index.js";
