// Finds the real program behind a command's name, and the folders that it needs to run.
import { spawnSync } from "node:child_process";
import { accessSync, constants, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, delimiter, dirname, join, resolve, sep } from "node:path";

export const SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];

/** A version manager's shim works only outside a sandbox, so there each language is asked where it really is. */
const LOCATORS: readonly (readonly [name: RegExp, args: readonly string[], below?: string])[] = [
  [/^(?:python|pypy)[\d.]*$/, ["-I", "-c", "import sys; print(sys.executable)"]],
  [/^node$/, ["-p", "process.execPath"]],
  [/^ruby$/, ["-e", "puts RbConfig.ruby"]],
  [/^perl$/, ["-e", "print $^X"]],
  [/^rustc$/, ["--print", "sysroot"], "bin/rustc"],
];
// What else lies beside a toolchain's folders, as in ~/.local or ~/.cargo, may be private.
const TOOLCHAIN_PARTS = /^(?:bin|lib(?:32|64|exec)?|include|conf|pyvenv\.cfg|.*-linux-gnu)$/;

export interface Tool {
  readonly path: string;
  /** The files and folders that it needs beside the system's. */
  readonly needs: readonly string[];
}

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder + sep);
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function findOnPath(name: string): string | undefined {
  const folders = name.includes(sep) ? ["."] : (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => resolve(folder, name)).find(isProgram);
}

export const isSystem = (path: string): boolean => SYSTEM_FOLDERS.some((folder) => isWithin(path, folder));

function behindShim(path: string): string {
  const [, args, below = ""] = LOCATORS.find(([name]) => name.test(basename(path))) ?? [];
  if (!args || path === process.execPath || isSystem(realpathSync(path))) return path;
  const answer = join(
    spawnSync(path, args, { encoding: "utf8", timeout: 30_000 }).stdout?.trim() ?? "",
    below,
  );
  return isProgram(answer) ? answer : path;
}

function toolchainOf(program: string): string[] {
  const prefix = dirname(dirname(program));
  if (isSystem(program)) return [];
  if (basename(dirname(program)) !== "bin" || !existsSync(join(prefix, "lib"))) return [program];
  return readdirSync(prefix).flatMap((name) => (TOOLCHAIN_PARTS.test(name) ? join(prefix, name) : []));
}

const found = new Map<string, Tool | undefined>();

export function findTool(name: string): Tool | undefined {
  if (!found.has(name)) {
    const shim = findOnPath(name);
    const path = shim && behindShim(shim);
    // A virtual environment's Python is a link to another, and needs the folders of both.
    found.set(
      name,
      path ? { path, needs: [...new Set([path, realpathSync(path)].flatMap(toolchainOf))] } : undefined,
    );
  }
  return found.get(name);
}
