// Git stumbles over a hidden file: it cannot add an untracked one, and takes a tracked one for changed. So inside, the
// first is ignored, and the second is hidden by an unreadable file that has its size and time, which git then trusts.
import { chmodSync, readFileSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { follow, isWithin, look } from "../paths.ts";
import type { Site } from "../types.ts";
import type { Mount } from "./mounts.ts";
import { byWorkingTree, openRepository, type Repository, type Status } from "./repositories.ts";

const MAX_LOOKALIKES = 400;
const MAX_WORKING_TREES = 32;

type Variables = Record<string, string>;

/** Takes a command's mounts and variables, and a folder that lasts until it has started. */
export type GitEasing = (
  mounts: Mount[],
  folder: string,
  env: Variables,
) => Promise<{ mounts: Mount[]; env: Variables }>;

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

const isSystems = (path: string, { base }: Site): boolean => base.some((entry) => entry.path === path);

export function createGitEasing(site: Site): GitEasing {
  const repositories = new Map<string, Promise<Repository | undefined>>();

  function repositoryAt(root: string): Promise<Repository | undefined> {
    // A worktree may be removed, and another made in its place.
    const git = look(join(root, ".git"));
    const key = `${git?.ino} ${git?.birthtimeMs} ${root}`;
    const repository = repositories.get(key) ?? openRepository(root, site);
    repositories.set(key, repository);
    return repository;
  }

  return async (mounts, folder, env) => {
    const outerOf = (file: string): Mount | undefined => mounts.findLast(({ path }) => isWithin(file, path));
    const isWritable = (file: string): boolean =>
      outerOf(file)?.access === "write" && outerOf(file)?.source === undefined;

    async function survey([root, paths]: [string, string[]]): Promise<(Status & { exclude: string })[]> {
      const repository = await repositoryAt(root);
      if (!repository) return [];
      const status = await repository.statusOf(paths);
      const tracked = status.tracked.slice(0, MAX_LOOKALIKES).filter((path) => outerOf(path)?.access === "hidden");
      if (tracked.length > 0 && isWritable(repository.index)) await repository.refresh(tracked);
      return [{ ...status, tracked, exclude: repository.exclude }];
    }

    const hidden = mounts.filter(
      ({ path, access, isListed }) => access === "hidden" && !isListed && !isSystems(path, site),
    );
    const trees = [...byWorkingTree(hidden.map(({ path }) => path))].slice(0, MAX_WORKING_TREES);
    const found = (await Promise.all(trees.map(survey))).flat();
    const tracked = found.flatMap((tree) => tree.tracked).slice(0, MAX_LOOKALIKES);
    const lookalikes = tracked.flatMap((path, at) => lookalike(path, join(folder, `file-${at}`)) ?? []);
    const eased = [...mounts.filter(({ path }) => !lookalikes.some((other) => other.path === path)), ...lookalikes];
    // The worktrees of one repository share this file.
    for (const [at, exclude] of [...new Set(found.map((tree) => tree.exclude))].entries()) {
      const untracked = found.flatMap((tree) => (tree.exclude === exclude ? tree.untracked : []));
      // Its contents go inside, so it must be a file that the command can see anyway.
      if (untracked.length > 0 && isWritable(exclude) && follow(exclude).links.length === 0 && look(exclude)?.isFile())
        eased.push(excluding(untracked, exclude, join(folder, `exclude-${at}`)));
    }
    const trusting = { "core.checkStat": "minimal", "core.trustCtime": "false" };
    return { mounts: eased, env: tracked.length > 0 ? withSettings(env, trusting) : env };
  };
}
