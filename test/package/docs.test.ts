import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { hasChromium, newPage } from "../support/browser.js";
import { has, node, scratch, shell } from "../support/process.js";
import { hasSandbox } from "../support/sandbox.js";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

function blocks(language) {
  const fence = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms");
  return PAGES.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(fence)].map(([, code]) => [page, code]),
  );
}

test.each(blocks("js"))("%s: a program runs, and gives each value after an arrow", (_, code) => {
  const program = `import { deepStrictEqual } from "node:assert";\n${code.replace(/^(.*); \/\/ → (.*)$/gm, "deepStrictEqual($1, $2);")}`;
  expect(node(["--input-type=module", "-e", program])).toMatchObject({ status: 0, stderr: "" });
});

const NEEDS = { python3: /grade.*(?:\.py\b|class\b(?!\/))/, cc: /grade.*(?:\.c\b|class\b(?!\/))/ };

test.for(blocks("console"))("%s: commands print what is shown", ([, session], { skip }) => {
  const missing = Object.keys(NEEDS).filter((program) => NEEDS[program].test(session) && !has(program));
  skip(missing.length > 0, `It needs ${missing.join(" and ")}.`);
  skip(session.includes("hanoi grade") && !hasSandbox, "It needs bubblewrap.");
  const folder = scratch();
  symlinkSync(resolve("examples"), join(folder, "examples"));
  for (const [, command, stdout] of session.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
    const status = Number(/# exits (\d)$/.exec(command)?.[1] ?? 0);
    expect(shell(command, folder), command).toMatchObject({ stdout, status });
  }
});

test.runIf(has("python3")).each(blocks("python"))(
  "%s: a Python program runs, and its assertions hold",
  (_, code) => {
    expect(
      shell(`PYTHONDONTWRITEBYTECODE=1 PYTHONPATH=examples python3 - <<'END'\n${code}END`),
    ).toMatchObject({ status: 0, stderr: "" });
  },
);

test.runIf(hasChromium)("the player's example draws its towers", async () => {
  const [, html] = blocks("html").find(([page]) => page === "docs/player.md");
  const page = await newPage();
  await page.setContent(html.replace(/<script.*/, ""));
  await page.addScriptTag({ path: join("dist", html.match(/src="(.*?)"/)[1]) });
  expect(await page.locator("[part=disk]").count()).toBe(6 + 3);
});

const anchorsIn = (page) =>
  [...readFileSync(page, "utf8").matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(PAGES)("%s: every link leads to a file, and to a heading in it", (page) => {
  const links = [...readFileSync(page, "utf8").matchAll(/\]\(([\w./-]*)(?:#([\w-]+))?\)/g)];
  const isBroken = ([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor));
  };
  expect(links.filter(isBroken).map(([link]) => link)).toEqual([]);
});
