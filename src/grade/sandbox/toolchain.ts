// Finds the real program behind a command's name, and the files that it needs to run.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { readChunks } from "../../node/files.js";
import { findProgram, isProgram, isWithin } from "./paths.js";

/** How to ask a language where it really is. A version manager's shim works only outside a sandbox. */
interface Locator {
  readonly name: RegExp;
  readonly args: readonly string[];
  /** From what it printed: its program, and then what that needs. */
  paths(answer: string, name: string): string[];
}

const PYTHON_PATHS = `import sys, sysconfig
print(sys.executable, sys.prefix + "/pyvenv.cfg", *map(sysconfig.get_path, ["stdlib", "purelib", "platlib"]), sep="\\n")`;
const JAVA_HOME = /java\.home = (.*)/;
const C_COMPILER = /^COLLECT_GCC=(.*)/m;

const lines = (answer: string): string[] => answer.trim().split(/\r?\n/);

function javaPaths(answer: string, name: string): string[] {
  const home = JAVA_HOME.exec(answer)?.[1];
  return home ? [join("bin", name), "conf", "release"].map((part) => join(home, part)) : [];
}

const LOCATORS: readonly Locator[] = [
  { name: /^(?:python|pypy)[\d.]*$/, args: ["-I", "-c", PYTHON_PATHS], paths: lines },
  { name: /^node$/, args: ["-p", "process.execPath"], paths: lines },
  { name: /^ruby$/, args: ["-e", "puts RbConfig.ruby"], paths: lines },
  { name: /^perl$/, args: ["-e", "print $^X"], paths: lines },
  { name: /^bash$/, args: ["-c", "echo $BASH"], paths: lines },
  { name: /^rustc$/, args: ["--print", "sysroot"], paths: (root) => [join(root.trim(), "bin", "rustc")] },
  { name: /^java$/, args: ["-XshowSettings:properties", "-version"], paths: javaPaths },
  { name: /^javac$/, args: ["-J-XshowSettings:properties", "-version"], paths: javaPaths },
  { name: /^(?:g?cc|[cg]\+\+)$/, args: ["-v"], paths: (answer) => C_COMPILER.exec(answer)?.slice(1) ?? [] },
];
// What else lies in an installation's folder may be private.
const INSTALLED_PARTS = /^(?:bin|lib(?:32|64|exec)?|include|.*-linux-gnu)$/;
const INTERPRETER = /^#!\s*(?:\S*\/env\s+(?:-S\s+)?)?(\S+)/;
const SHARED_LIBRARY = /(?<=\s)\/.*(?= \(0x)/g;

export interface Tool {
  /** As the command has it. */
  readonly name: string;
  readonly path: string;
  /** With these arguments it does something harmless and exits 0, if we know of any. */
  readonly testArgs: readonly string[] | undefined;
  /** The files and folders that it said it needs. */
  readonly reported: readonly string[];
}

function outputOf(program: string, args: readonly string[]): string {
  const { stdout, stderr } = spawnSync(program, args, { encoding: "utf8", timeout: 30_000 });
  return stdout?.trim().startsWith(sep) ? stdout : `${stdout}${stderr}`;
}

export function findTool(name: string): Tool | undefined {
  const found = findProgram(name);
  if (!found) return undefined;
  const locator = LOCATORS.find((known) => known.name.test(basename(found)));
  const isKnown = found === process.execPath;
  const answer = locator && !isKnown ? locator.paths(outputOf(found, locator.args), basename(found)) : [];
  const [real = "", ...reported] = answer;
  return { name, path: isProgram(real) ? real : found, testArgs: locator?.args, reported };
}

/** The program that a script names on its first line. */
export function interpreterOf({ path }: Tool): string | undefined {
  const [head] = readChunks(path);
  return INTERPRETER.exec(Buffer.from(head ?? []).toString("utf8", 0, 256))?.[1];
}

/** The parts of the installation that a program belongs to. A folder that people keep their own files in is none. */
function installationOf(program: string, privatePaths: readonly string[]): string[] {
  const root = dirname(dirname(program));
  const isInstalled = basename(dirname(program)) === "bin" && existsSync(join(root, "lib"));
  const isPersonal = basename(root) === ".local" || privatePaths.some((path) => isWithin(path, root));
  if (!isInstalled || isPersonal) return [];
  return readdirSync(root).flatMap((name) => (INSTALLED_PARTS.test(name) ? join(root, name) : []));
}

/** What a sandbox must show for a tool to run. */
export function needsOf(tool: Tool, privatePaths: readonly string[]): string[] {
  const real = realpathSync(tool.path);
  // A program that is named by its path, and is no language that we know, is the teacher's own and stands alone.
  const isTeachers = tool.name.includes(sep) && !tool.testArgs;
  const libraries = outputOf("ldd", [real]).match(SHARED_LIBRARY) ?? [];
  return [
    tool.path,
    ...tool.reported,
    ...libraries,
    ...(isTeachers ? [] : installationOf(real, privatePaths)),
  ];
}
