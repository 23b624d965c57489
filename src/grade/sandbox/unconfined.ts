// `--no-sandbox`: a program still gets a home folder of its own and a minimal environment.
import { spawnSync } from "node:child_process";
import { chownSync, mkdtempSync } from "node:fs";
import { describe } from "../../text/messages.js";
import type { Runner } from "../run/runner.js";
import type { User } from "../run/types.js";
import { type Confinement, environment } from "./confinement.js";
import { searchPath } from "./paths.js";

/** The account that `--user` names. */
export function findUser(name: string): User {
  if (process.getuid?.() !== 0)
    throw new RangeError("Only root can run programs as another user. Leave out --user.");
  const idOf = (flag: string): number => Number.parseInt(`${spawnSync("id", [flag, "--", name]).stdout}`, 10);
  const user = { uid: idOf("-u"), gid: idOf("-g") };
  if (user.uid > 0) return user;
  throw new RangeError(`--user must name a user other than root, such as nobody, not ${describe(name)}.`);
}

/** With `keepsFolder`, programs run in our current folder. */
export function unconfined(runner: Runner, keepsFolder: boolean, user: User | undefined): Confinement {
  return {
    user,
    prepare: () => (task) => {
      const home = mkdtempSync(`${task.folder}-home-`);
      if (user) chownSync(home, user.uid, user.gid);
      const cwd = keepsFolder ? undefined : home;
      return runner.run({ ...task, cwd, env: environment(searchPath(), home), user });
    },
  };
}
