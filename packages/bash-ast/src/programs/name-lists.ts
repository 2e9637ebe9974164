import type { PathSet } from "../effects.ts";
import { escapeGlob, joinPath } from "../paths.ts";
import type { Argument } from "./call.ts";
import { MOST_ITEMS } from "./items.ts";
import { isLink } from "./paths.ts";
import { globBelow, omitsRoot } from "./placeholders.ts";
import type { Use } from "./use.ts";

/** Whether the disk shows a name that the walk yields. Git's index and ignore files are not looked into. */
function yieldsSome(use: Use, paths: Extract<PathSet, { kind: "tree" }>): boolean {
  const { probe } = use.context;
  const { root, filter } = paths;
  const { include, exclude = [], excludeFolders = [], only } = filter;
  if (!probe || root.kind !== "path") return !probe;
  const kind = probe.kind(root.path);
  if (kind !== "folder") return kind === "file" && !include && only !== "folders";
  if (exclude.length > 0 || excludeFolders.some((folder) => /[*?[\\]/.test(folder))) return false;
  const fits = (path: string): boolean =>
    !excludeFolders.some((folder) => `/${path}/`.includes(`/${folder}/`)) &&
    (!only || probe.kind(path) === (only === "files" ? "file" : "folder"));
  // With no name to look for, the nearest entries nearly always settle it.
  const filters = include
    ? include.map((name) => ({ ...filter, include: [name], ignoreCase: false }))
    : [{ ...filter, maxDepth: 1 }, filter];
  return filters.some((each) => {
    const glob = globBelow(use, { ...paths, filter: { ...each, links: "skip" } });
    return glob && probe.glob(glob)?.some(fits);
  });
}

/** Whether a word stands for a list of names that may turn out empty, and so be no word at all. */
export function mayBeEmpty(use: Use, word: Argument): boolean {
  if (word.kind !== "paths" || !word.many) return false;
  return word.sifted === true || (word.paths.kind === "tree" && !yieldsSome(use, word.paths));
}

/** Whether each name that a walk yields is a file, and no folder or link. */
export function namesPlainFiles(use: Use, paths: PathSet): boolean {
  const { probe, diskChanged } = use.context;
  const glob = globBelow(use, paths);
  if (!glob || paths.kind !== "tree") return false;
  if (paths.filter.only === "files" && (paths.filter.links ?? "skip") === "skip") return true;
  const found = diskChanged || !omitsRoot(paths) ? undefined : probe?.glob(glob);
  if (!found || found.length > MOST_ITEMS) return false;
  return found.every((path) => probe?.kind(path) === "file" && !isLink(path, probe));
}

/** The names of everything in a folder, if they are few, plain and certain. */
export function namesIn(use: Use, folder: Argument, deep: boolean): string[] | undefined {
  const { probe, diskChanged } = use.context;
  const path = use.path(folder);
  if (diskChanged || path === undefined || use.kindOf(folder) !== "folder") return undefined;
  const pattern = joinPath(escapeGlob(path), deep ? "**/*" : "*");
  const found = probe?.glob({ kind: "glob", pattern, globstar: deep, dotglob: true });
  if (!found || found.length > MOST_ITEMS || (deep && found.some((each) => isLink(each, probe)))) return undefined;
  const names = found.map((each) => each.slice(each.lastIndexOf("/") + 1));
  return names.every((name) => /^[\w. -]+$/.test(name)) ? [...new Set(names)] : undefined;
}
