import { accessSync, constants, lstatSync, readlinkSync, statSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join, resolve, sep } from "node:path";

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

export function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function searchPath(): string[] {
  return (process.env.PATH ?? "").split(delimiter).filter(Boolean);
}

/** A name with a folder in it is a path, and is not searched for. */
export function findProgram(name: string): string | undefined {
  const folders = name.includes(sep) ? ["."] : searchPath();
  return folders.map((folder) => resolve(folder, name)).find(isProgram);
}

/** Every link that the system follows on the way along a path that exists, and where it arrives. */
export function followLinks(path: string): { links: string[]; real: string } {
  const links: string[] = [];
  const remaining = path.split(sep);
  let real: string = sep;
  while (remaining.length > 0) {
    real = join(real, remaining.shift() as string);
    if (!lstatSync(real).isSymbolicLink()) continue;
    links.push(real);
    const target = readlinkSync(real);
    remaining.unshift(...target.split(sep));
    real = isAbsolute(target) ? sep : dirname(real);
  }
  return { links, real };
}
