// Both entries for workerd, which compiles only a module that is imported.

import core from "./core.wasm";
import scan from "./scan.wasm";
import tower from "./tower.wasm";
import { compiled } from "./wasm/start.js";

Object.assign(compiled, { core, scan, tower });

export * from "./index.js";
export * from "./tower/index.js";
