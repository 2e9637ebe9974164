import type { PathSet, TreeFilter } from "@gatehouse/bash-ast";
import type { Paths } from "../ports.ts";
import { foldersListedBy, literalOf, matchesOf } from "./expand-glob.ts";

/** One path that a set stands for. */
export interface Root {
  path: string;
  globbed: boolean;
  /** What is reached below it. */
  filter?: TreeFilter;
  /** It is a folder that is only searched: something in it may be touched, but not the folder itself. */
  searched?: boolean;
}

/** What a set of paths comes to on the disk, and the folders that are listed on the way. */
export type Expansion = { roots: Root[]; listed: string[] } | "unknown" | "too-many";

/** Skipping a walk that another covers only saves work, so the comparing must not cost more than it saves. */
const MAX_STARTS_COMPARED = 20;

/** Whether a walk yields the folder that it starts from, as `find src` does and `find src -name x` does not. */
function yieldsRoot(path: string, { only, include, ignoreCase = false }: TreeFilter, paths: Paths): boolean {
  if (only === "files") return false;
  if (!include) return true;
  const { resolved } = paths.resolve(path);
  let isMatch = false;
  const isWhole = paths.walk(paths.resolve(`${resolved}/..`), { include, ignoreCase, maxDepth: 1 }, (entry) => {
    isMatch = entry.resolved === resolved;
    return isMatch ? "stop" : undefined;
  });
  return isMatch || !isWhole;
}

/** A tree of trees, as in `find -name build | xargs rm -r`: each entry of the first walk starts another. */
function walkFromEach(root: Root, first: TreeFilter, filter: TreeFilter, paths: Paths): Root[] | undefined {
  if (first.only === "files" || paths.kind(root.path) !== "folder") return [root];
  const roots: Root[] = [root.searched ? { path: root.path, globbed: false, searched: true } : { ...root, filter }];
  const starts = root.searched ? [] : [paths.resolve(root.path).resolved];
  const isWhole = paths.walk(paths.resolve(root.path), first, ({ spelled, resolved, kind }) => {
    const isCovered = kind !== "link" && starts.some((start) => paths.contains(start, resolved));
    if (isCovered && filter.maxDepth === undefined) return undefined;
    if (kind === "folder" && starts.length < MAX_STARTS_COMPARED) starts.push(resolved);
    roots.push({ path: spelled, globbed: false, filter });
    return undefined;
  });
  return isWhole ? roots : undefined;
}

function expandTree({ root: inner, filter }: Extract<PathSet, { kind: "tree" }>, paths: Paths): Expansion {
  const expansion = expand(inner, paths);
  if (typeof expansion === "string") return expansion;
  const roots: Root[][] = [];
  for (const root of expansion.roots) {
    const found = root.filter
      ? walkFromEach(root, root.filter, filter, paths)
      : [{ ...root, filter, searched: paths.kind(root.path) === "folder" && !yieldsRoot(root.path, filter, paths) }];
    if (!found) return "too-many";
    roots.push(found);
  }
  return { roots: roots.flat(), listed: expansion.listed };
}

/** A link that leads somewhere else for the command than it does for the process that judges it. */
const OWN_FOLDER = /\/(?:thread-)?self\/+(?:\.\/+)*cwd(?:\/|$)/;

export function expand(set: PathSet, paths: Paths): Expansion {
  switch (set.kind) {
    case "unknown":
      return "unknown";
    case "path":
      if (OWN_FOLDER.test(set.path)) return "unknown";
      return { roots: [{ path: paths.fromShell(set.path), globbed: false }], listed: [] };
    case "glob": {
      if (OWN_FOLDER.test(set.pattern)) return "unknown";
      const matches = matchesOf(set, paths);
      const listed = foldersListedBy(set, paths);
      if (!matches || !listed) return "too-many";
      if (matches.length === 0) return { roots: [{ path: literalOf(set, paths), globbed: false }], listed };
      return { roots: matches.map((path) => ({ path, globbed: true })), listed };
    }
    case "tree":
      return expandTree(set, paths);
  }
}
