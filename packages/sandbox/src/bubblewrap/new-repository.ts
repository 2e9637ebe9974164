// A command may make the project's repository, but not one that runs its code when the user next calls git there.
import { spawnSync } from "node:child_process";
import { copyFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { findProgram, look } from "../paths.ts";
import type { Site } from "../types.ts";
import { type Aftercare, setAside } from "./aftercare.ts";

/** What `git init` and `git clone` write, and the author's name. */
const PLAIN_SETTING =
  /^(core\.(repositoryformatversion|filemode|bare|logallrefupdates|ignorecase|symlinks|autocrlf)|user\.(name|email)|remote\..+\.(url|fetch|tagopt|promisor|partialclonefilter)|branch\..+\.(remote|merge)|extensions\.(objectformat|refstorage)|submodule\.(active|.+\.(url|active)))$/;

/** Sets the config aside if it holds anything else, and leaves the plain settings in its place. */
function keepPlainSettings(file: string, site: Site): string | undefined {
  const git = findProgram("git", site.env, site.project);
  if (!git || !look(file)?.isFile()) return setAside(file);
  const config = (...args: string[]) =>
    spawnSync(git, ["config", "--file", file, ...args], { cwd: "/", env: {}, encoding: "utf8", timeout: 5000 });
  const listed = config("-z", "--name-only", "--list");
  const others = listed.status === 0 && listed.stdout.split("\0").filter((key) => key && !PLAIN_SETTING.test(key));
  if (!others) return setAside(file);
  if (others.length === 0) return undefined;
  setAside(file, copyFileSync);
  const isClean = [...new Set(others)].every((key) => config("--unset-all", "--", key).status === 0);
  return isClean ? file : setAside(file);
}

/** `path` is a `.git` that does not exist yet. */
export function keepInert(path: string, site: Site): Aftercare {
  return () => {
    if (!look(path)?.isDirectory()) return setAside(path);
    const hooks = join(path, "hooks");
    const live = look(hooks)?.isDirectory()
      ? readdirSync(hooks).flatMap((name) => (name.endsWith(".sample") ? [] : join(hooks, name)))
      : [hooks];
    const others = [...live, join(path, "commondir"), join(path, "config.worktree")];
    return [keepPlainSettings(join(path, "config"), site), ...others.map((file) => setAside(file))].flatMap(
      (moved) => moved ?? [],
    );
  };
}
