import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

// Each layer may import those before it, as docs/contributing.md describes.
const LAYERS =
  "text puzzle wasm tower plan solution threads read judge check board random index.js workerd.js player node grade evaluate bench playground cli".split(
    " ",
  );
const APART = [
  "judge read",
  "board check",
  "random check",
  "random board",
  "node player",
  "grade player",
  "evaluate player",
  "evaluate grade",
  "cli playground",
];
const MAY_USE_NODE = ["node", "grade", "evaluate", "bench", "cli"];

const layerOf = (path) =>
  path
    .replace(/^src\//, "")
    .split("/")[0]
    .replace(".ts", ".js");

test("each layer imports only those under it, and the library nothing of Node's", () => {
  const files = ["src", "bench"].flatMap((root) =>
    readdirSync(root, { recursive: true }).map((name) => join(root, name)),
  );
  const imports = files
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) =>
      [...readFileSync(file, "utf8").matchAll(/(?:from |import\(?) ?"([^"]+)"/g)].map(([, name]) => [
        file,
        name,
      ]),
    );
  const isAllowed = ([file, name]) => {
    const [own, other] = [layerOf(file), layerOf(join(dirname(file), name))];
    if (name.startsWith("node:")) return MAY_USE_NODE.includes(own);
    return (
      !name.startsWith(".") ||
      (LAYERS.indexOf(other) <= LAYERS.indexOf(own) && !APART.includes(`${own} ${other}`))
    );
  };
  expect(imports.length).toBeGreaterThan(500);
  expect(imports.filter((found) => !isAllowed(found))).toEqual([]);
});
