import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Application } from "typedoc";
import { expect, test } from "vitest";
import { scratch } from "../support/process.js";

// A change here is a change to what users may rely on. After adding to the API: npm run matrix -- --update
const ENTRIES = [
  ["library", "src/index.d.ts"],
  ["tower", "src/tower/index.d.ts"],
  ["threads", "src/threads/index.d.ts"],
  ["player", "src/player/index.d.ts"],
  ["bench", "bench/index.d.ts"],
];

test.each(ENTRIES)(
  "the reference of the %s is its public API, with what the doc comments say",
  async (name, entry) => {
    const [folder, path] = [scratch(), resolve("dist/types", entry)];
    const tsconfig = join(folder, "tsconfig.json");
    const compilerOptions = {
      target: "es2022",
      module: "nodenext",
      types: [],
      strict: true,
      skipLibCheck: true,
    };
    writeFileSync(tsconfig, JSON.stringify({ compilerOptions, files: [path] }));
    const application = await Application.bootstrapWithPlugins({
      plugin: [resolve("test/matrix/node_modules/typedoc-plugin-markdown/dist/index.js")],
      entryPoints: [path],
      tsconfig,
      name: name === "library" ? "hanoi-wasm" : `hanoi-wasm/${name}`,
      out: join(folder, "out"),
      readme: "none",
      router: "module",
      logLevel: "Error",
      groupOrder: ["Functions", "Classes", "*"],
      sort: ["source-order"],
      disableSources: true,
      excludeExternals: true,
      hidePageHeader: true,
      useCodeBlocks: true,
      parametersFormat: "table",
      interfacePropertiesFormat: "table",
      typeDeclarationFormat: "table",
      tableColumnSettings: {
        hideInherited: true,
        hideModifiers: true,
        hideOverrides: true,
        hideSources: true,
      },
    });
    await application.generateOutputs(await application.convert());
    await expect(readFileSync(join(folder, "out/README.md"), "utf8")).toMatchFileSnapshot(
      `../../docs/reference/${name}.md`,
    );
  },
);
