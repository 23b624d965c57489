// What a sandbox shows, as arguments for bubblewrap. Nothing that a student wrote or named reaches this file.
import { existsSync, readdirSync, readlinkSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { followLinks, isWithin } from "./paths.js";

/** Where a program runs. */
export const WORKING_FOLDER = "/tmp/work";

const PROGRAMS_AND_LIBRARIES = /^(?:s?bin|lib(?:32|64|exec)?|include|.*-linux-gnu)$/;
// The rest of /etc may hold passwords and tokens.
const SETTINGS =
  /^(?:alternatives|ld\.so\.cache|localtime|passwd|crypto-policies|java.*|.*jdk.*|mono|php|R)$/;

function entriesOf(folder: string, wanted = /./): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.flatMap((name) => (wanted.test(name) ? join(folder, name) : []));
}

/** What every program may read. */
export function systemPaths(): string[] {
  return [
    ...["/", "/usr", "/usr/local"].flatMap((folder) => entriesOf(folder, PROGRAMS_AND_LIBRARIES)),
    ...entriesOf("/etc", SETTINGS),
    "/usr/share",
    "/nix/store",
  ];
}

/** A folder that holds something private, as /usr/share may hold a class, is replaced by its other entries. */
export function withoutPrivate(paths: readonly string[], privatePaths: readonly string[]): string[] {
  const holdsPrivate = (path: string): boolean => {
    const { real } = followLinks(path);
    return privatePaths.some((secret) => isWithin(secret, real));
  };
  const isHarmless = (path: string): boolean => existsSync(path) && !holdsPrivate(path);
  return [...new Set(paths)]
    .filter((path) => existsSync(path))
    .flatMap((path) =>
      isHarmless(path) || !statSync(path).isDirectory() ? path : entriesOf(path).filter(isHarmless),
    );
}

/** Left to itself, bubblewrap makes the folders above a mount for their owner alone, who may not be the program's user. */
export function mount(kind: "--bind" | "--ro-bind" | "--symlink", source: string, place = source): string[] {
  return ["--dir", dirname(place), kind, source, place];
}

/** Shows each path read-only. A link on the way is made again, so the folder that it lies in stays hidden. */
export function mountsFor(paths: readonly string[]): string[] {
  const followed = paths.map((path) => followLinks(path));
  const reals = [...new Set(followed.map(({ real }) => real))];
  const links = [...new Set(followed.flatMap(({ links }) => links))];
  const isInsideOther = (path: string): boolean =>
    reals.some((other) => other !== path && isWithin(path, other));
  return [
    ...reals.flatMap((real) => (isInsideOther(real) ? [] : mount("--ro-bind", real))),
    ...links.flatMap((link) => (isInsideOther(link) ? [] : mount("--symlink", readlinkSync(link), link))),
  ];
}

/** Lets a path that the teacher gave also be reached relative to the working folder, as it is outside. */
export function relativeMountsFor(paths: readonly string[]): string[] {
  const outermost = paths.filter((path) => !paths.some((other) => other !== path && isWithin(path, other)));
  return outermost.flatMap((path) => {
    const place = resolve(WORKING_FOLDER, relative(".", path));
    return isWithin(place, "/tmp") && place !== "/tmp" && place !== path
      ? mount("--ro-bind", path, place)
      : [];
  });
}
