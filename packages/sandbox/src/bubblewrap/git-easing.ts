// Git stumbles over a hidden file: it cannot add an untracked one, and takes a tracked one for changed. So inside, the
// first is ignored, and the second is hidden by an unreadable file that has its size and time, which git then trusts.
import { chmodSync, readFileSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { askGit } from "../git.ts";
import { follow, isWithin, look } from "../paths.ts";
import type { Site } from "../types.ts";
import type { Mount } from "./mounts.ts";

const MAX_LOOKALIKES = 400;
/** The kernel stamps files by a clock that lags. */
const CLOCK_SLACK_MS = 20;

type Variables = Record<string, string>;

/** Takes a command's mounts and variables, and a folder that lasts until it has started. */
export type GitEasing = (
  mounts: Mount[],
  folder: string,
  env: Variables,
) => Promise<{ mounts: Mount[]; env: Variables }>;

interface Repository {
  root: string;
  index: string;
  exclude: string;
}

interface Status {
  tracked: Set<string>;
  untracked: string[];
}

async function findRepository(site: Site): Promise<Repository | undefined> {
  const query = ["rev-parse", "--show-toplevel", "--git-path", "index", "--git-path", "info/exclude"];
  const [root, index, exclude] = (await askGit(query, site.project, site)) ?? [];
  return root && index && exclude
    ? { root, index: resolve(site.project, index), exclude: resolve(site.project, exclude) }
    : undefined;
}

async function statusOf(files: readonly string[], { root }: Repository, site: Site): Promise<Status> {
  const query = [
    "--literal-pathspecs",
    "ls-files",
    "-z",
    "-t",
    "--cached",
    "--others",
    "--exclude-standard",
    "--",
    ...files,
  ];
  const lines = (await askGit(query, root, site)) ?? [];
  const tagged = (tag: string): string[] => lines.filter((line) => line[0] === tag).map((line) => line.slice(2));
  return { tracked: new Set(tagged("H").map((name) => join(root, name))), untracked: tagged("?") };
}

/**
 * Git reads a file, whatever its size and time, if they differ from the index or if the index was written in the same
 * second, as after a checkout. So it is shown the real files first. No filter or hook runs.
 */
async function refreshIndex(tracked: readonly string[], { root }: Repository, site: Site): Promise<void> {
  const newest = Math.max(...tracked.map((path) => look(path)?.mtimeMs ?? 0));
  const wait = (Math.floor(newest / 1000) + 1) * 1000 + CLOCK_SLACK_MS - Date.now();
  if (wait > 0) await setTimeout(Math.min(wait, 1000 + CLOCK_SLACK_MS));
  const keys = await askGit(["config", "-z", "--name-only", "--list"], root, site);
  const filters = new Set(keys?.flatMap((key) => /^filter\..*\./s.exec(key) ?? []));
  if (!keys || [...filters].some((filter) => /[=\uFFFD]/.test(filter))) return;
  const off = [...filters].flatMap((filter) => [`${filter}clean=`, `${filter}process=`, `${filter}required=false`]);
  const settings = ["core.hooksPath=/dev/null", ...off].flatMap((setting) => ["-c", setting]);
  await askGit([...settings, "update-index", "-q", "--ignore-submodules", "--refresh"], root, site);
}

function lookalike(path: string, source: string): Mount | undefined {
  const stats = look(path);
  if (!stats?.isFile()) return undefined;
  writeFileSync(source, "");
  truncateSync(source, stats.size);
  const seconds = Math.floor(stats.mtimeMs / 1000);
  utimesSync(source, seconds, seconds);
  chmodSync(source, stats.mode & 0o100);
  return { path, access: "hidden", isFolder: false, source };
}

function withSettings(env: Variables, settings: Variables): Variables {
  const first = Number(env.GIT_CONFIG_COUNT) || 0;
  const pairs = Object.entries(settings).flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${first + index}`, key],
    [`GIT_CONFIG_VALUE_${first + index}`, value],
  ]);
  return { ...env, ...Object.fromEntries(pairs), GIT_CONFIG_COUNT: `${first + pairs.length / 2}` };
}

function excluding(names: readonly string[], exclude: string, source: string): Mount {
  const patterns = names.map((name) => `/${name.replace(/[\\*?[ ]/g, "\\$&").replaceAll("\n", "?")}\n`);
  writeFileSync(source, `${readFileSync(exclude, "utf8")}\n${patterns.join("")}`);
  return { path: exclude, access: "read", isFolder: false, source };
}

export function createGitEasing(site: Site): GitEasing {
  let repository: Repository | undefined;
  let last: { key: string; status: Status } | undefined;
  let refreshed: string | undefined;
  return async (mounts, folder, env) => {
    const hidden = mounts.filter(({ access, isListed }) => access === "hidden" && !isListed);
    if (!hidden.some(({ path }) => isWithin(path, site.project))) return { mounts, env };
    repository ??= await findRepository(site);
    if (!repository) return { mounts, env };
    const { root, index, exclude } = repository;
    const files = hidden.flatMap(({ path }) => (isWithin(path, root) ? relative(root, path) : []));
    const key = JSON.stringify([files, [index, exclude, join(root, ".gitignore")].map((path) => look(path)?.ctimeMs)]);
    const status = last?.key === key ? last.status : await statusOf(files, repository, site);
    last = { key, status };

    const outerOf = (file: string): Mount | undefined => mounts.findLast(({ path }) => isWithin(file, path));
    const tracked = [...status.tracked].slice(0, MAX_LOOKALIKES).filter((path) => outerOf(path)?.access === "hidden");
    const state = JSON.stringify(tracked.map((path) => [path, look(path)?.ctimeMs]));
    if (tracked.length > 0 && state !== refreshed && outerOf(index)?.access === "write") {
      await refreshIndex(tracked, repository, site);
      refreshed = state;
    }
    const lookalikes = tracked.flatMap((path, at) => lookalike(path, join(folder, `file-${at}`)) ?? []);
    const eased = [...mounts.filter(({ path }) => !lookalikes.some((other) => other.path === path)), ...lookalikes];
    // Its contents go inside, so it must be a file that the command can see anyway.
    const canExclude =
      outerOf(exclude)?.access === "write" && follow(exclude).links.length === 0 && look(exclude)?.isFile();
    if (status.untracked.length > 0 && canExclude)
      eased.push(excluding(status.untracked, exclude, join(folder, "exclude")));
    const trusting = { "core.checkStat": "minimal", "core.trustCtime": "false" };
    return { mounts: eased, env: status.tracked.size > 0 ? withSettings(env, trusting) : env };
  };
}
