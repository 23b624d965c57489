import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { expect, test } from "vitest";
import { scratch } from "../support/process.js";

// A change here is a change to what users may rely on. After adding to the API: npm run matrix -- --update
test.each([
  ["library", "src/index.d.ts"],
  ["tower", "src/tower/index.d.ts"],
  ["player", "src/player/index.d.ts"],
  ["bench", "bench/index.d.ts"],
])("the public API of the %s is the committed one", async (name, entry) => {
  const [folder, path] = [scratch(), resolve("dist/types", entry)];
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve("package.json"),
    configObject: {
      projectFolder: resolve("."),
      mainEntryPointFilePath: path,
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: {
          compilerOptions: { target: "es2022", module: "nodenext", types: [] },
          files: [path],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: folder,
        reportTempFolder: join(folder, "draft"),
        includeForgottenExports: false,
      },
    },
  });
  Extractor.invoke(config, {
    localBuild: true,
    messageCallback: (message) => Object.assign(message, { handled: true }),
  });
  await expect(readFileSync(join(folder, `${name}.api.md`), "utf8")).toMatchFileSnapshot(
    `../../docs/api/${name}.api.md`,
  );
});
