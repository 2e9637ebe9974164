import { joinPath, normalize } from "../../../paths.ts";
import { textOf } from "../../argument.ts";
import type { Use } from "../../use.ts";
import { foldersUpFrom, topLevel } from "./pathspec.ts";

/** Git is pointed at other files than it would find by itself. `folder` is its repository, if that is known. */
interface Detour {
  folder: string | undefined;
}

const DETOUR_OPTIONS = ["--git-dir", "--work-tree", "--namespace", "--literal-pathspecs", "--no-replace-objects"];
const DETOUR_VARIABLES = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_LITERAL_PATHSPECS", "GIT_ICASE_PATHSPECS"];
const DETOUR_SETTING =
  /^(?:core\.(?:excludesfile|worktree|ignorecase)|include|diff\.submodule|stash\.|log\.(?:follow|showroot))/i;
const OTHER_RECORDS = /\/\.git\/(?:modules|worktrees)\/./i;

const detours = new WeakMap<Use, Detour>();

/** Notes what git's own options say, which its subcommands no longer see. */
export function noteDetour(use: Use): void {
  const { env } = use.context;
  const isSet = use.values("-c").some((setting) => DETOUR_SETTING.test(textOf(setting) ?? ""));
  if (!isSet && !use.has(...DETOUR_OPTIONS) && !DETOUR_VARIABLES.some((name) => env(name))) return;
  const named = use.value("--git-dir") ?? (env("GIT_DIR") ? use.word(env("GIT_DIR") ?? "") : undefined);
  detours.set(use, { folder: named && use.path(named) });
}

export function detourOf(use: Use): Detour | undefined {
  return detours.get(use);
}

/** From a submodule's or worktree's records, git names the files of a working tree that lies elsewhere. */
export function usesOtherRecords(use: Use): boolean {
  const folder = detourOf(use)?.folder ?? use.cwd;
  return folder !== undefined && OTHER_RECORDS.test(use.context.probe?.resolve(folder) ?? normalize(folder));
}

const holds = (folder: string, path: string): boolean => joinPath(path, "").startsWith(joinPath(folder, ""));

/**
 * Whether git finds a repository that came with the project's files, whose config may name any program: a bare one,
 * or one nested in the project's own. Submodules and worktrees have only a `.git` file, and the user's own config.
 */
export function isCheckedIn(use: Use): boolean {
  const { probe, project, env } = use.context;
  if (!probe || use.cwd === undefined) return false;
  const has = (folder: string, name: string): boolean => probe.kind(joinPath(folder, name)) !== undefined;
  for (const folder of foldersUpFrom(probe.resolve(use.cwd))) {
    if (folder === project) return false;
    if (has(folder, ".git")) {
      if (project === undefined || !holds(project, folder)) return false;
      if (probe.kind(joinPath(folder, ".git")) === "file") continue;
      // A folder of clones is no repository, even where the home folder is one.
      const outer = topLevel(use, joinPath(folder, ".."));
      return outer !== undefined && !holds(outer, probe.resolve(env("HOME") ?? "/"));
    }
    const isBare = has(folder, "HEAD") && (has(folder, "objects") || has(folder, "commondir"));
    if (isBare && !/\/\.git(?:\/|$)/.test(folder)) return true;
  }
  return false;
}
