// What git knows of the hidden files in one working tree. It is asked again only once something has changed.
import { dirname, join, relative, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { askGit } from "../git.ts";
import { ancestors, isWithin, look } from "../paths.ts";
import type { Site } from "../types.ts";

/** The kernel stamps files by a clock that lags. */
const CLOCK_SLACK_MS = 20;

export interface Status {
  /** Absolute. */
  tracked: string[];
  /** From the top of the working tree. */
  untracked: string[];
}

export interface Repository {
  index: string;
  exclude: string;
  statusOf(paths: readonly string[]): Promise<Status>;
  /**
   * Git reads a file if its size or time differs from the index, or if the index was written in the same second, as
   * after a checkout. This shows it the real files first. No filter or hook runs.
   */
  refresh(tracked: readonly string[]): Promise<void>;
}

/** The paths that are in a working tree, by its top folder. */
export function byWorkingTree(paths: readonly string[]): Map<string, string[]> {
  const tops = new Map<string, string | undefined>();
  const trees = new Map<string, string[]>();
  for (const path of paths) {
    const folder = dirname(path);
    if (!tops.has(folder))
      tops.set(
        folder,
        ancestors(path).find((above) => look(join(above, ".git"))),
      );
    const top = tops.get(folder);
    if (top !== undefined && !isWithin(path, join(top, ".git"))) trees.set(top, [...(trees.get(top) ?? []), path]);
  }
  return trees;
}

const stamp = (paths: readonly string[]): string => JSON.stringify(paths.map((path) => [path, look(path)?.ctimeMs]));

async function askStatus(paths: readonly string[], root: string, site: Site): Promise<Status> {
  const query = ["--literal-pathspecs", "ls-files", "-z", "-t", "--cached", "--others", "--exclude-standard", "--"];
  const lines = (await askGit([...query, ...paths.map((path) => relative(root, path))], root, site)) ?? [];
  const tagged = (tag: string): string[] => lines.filter((line) => line[0] === tag).map((line) => line.slice(2));
  return { tracked: tagged("H").map((name) => join(root, name)), untracked: tagged("?") };
}

async function refreshIndex(tracked: readonly string[], root: string, site: Site): Promise<void> {
  const newest = Math.max(...tracked.map((path) => look(path)?.mtimeMs ?? 0));
  const wait = (Math.floor(newest / 1000) + 1) * 1000 + CLOCK_SLACK_MS - Date.now();
  if (wait > 0) await setTimeout(Math.min(wait, 1000 + CLOCK_SLACK_MS));
  const keys = await askGit(["config", "-z", "--name-only", "--list"], root, site);
  const filters = new Set(keys?.flatMap((key) => /^filter\..*\./s.exec(key) ?? []));
  // `-c` cannot spell a name with `=` in it, and we cannot spell one that is not UTF-8.
  if (!keys || [...filters].some((filter) => /[=\uFFFD]/.test(filter))) return;
  const off = [...filters].flatMap((filter) => [`${filter}clean=`, `${filter}process=`, `${filter}required=false`]);
  const settings = ["core.hooksPath=/dev/null", ...off].flatMap((setting) => ["-c", setting]);
  await askGit([...settings, "update-index", "-q", "--ignore-submodules", "--refresh"], root, site);
}

export async function openRepository(root: string, site: Site): Promise<Repository | undefined> {
  const query = ["rev-parse", "--show-toplevel", "--git-path", "index", "--git-path", "info/exclude"];
  const [top, ...places] = (await askGit(query, root, site)) ?? [];
  const [index, exclude] = places.map((place) => resolve(root, place));
  if (top !== root || !index || !exclude) return undefined;
  let last: { key: string; status: Promise<Status> } | undefined;
  let refreshed: { key: string; done: Promise<void> } | undefined;
  return {
    index,
    exclude,
    statusOf(paths) {
      const key = JSON.stringify(paths) + stamp([index, exclude, join(root, ".gitignore")]);
      if (last?.key !== key) last = { key, status: askStatus(paths, root, site) };
      return last.status;
    },
    refresh(tracked) {
      const key = stamp(tracked);
      if (refreshed?.key !== key) refreshed = { key, done: refreshIndex(tracked, root, site) };
      return refreshed.done;
    },
  };
}
