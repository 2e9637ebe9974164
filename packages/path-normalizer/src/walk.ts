import { posix } from "node:path";
import { COST } from "./budget.ts";
import type { Context } from "./context.ts";
import type { DiskEntry } from "./disk.ts";
import { ignoresAbove, ignoresBelow, ignoresIn, NO_IGNORES } from "./ignore-files.ts";
import { listFolder } from "./list-folder.ts";
import { compileSelection, type Surroundings } from "./selection.ts";
import { asPrefix, below, type Syntax } from "./syntax.ts";
import { type Tracked, trackedBelow, trackedEntry } from "./tracked.ts";
import type { ResolvedPath, WalkEntry, WalkFilter } from "./types.ts";

/** Returns `"stop"` to end the walk. */
export type Visitor = ((entry: WalkEntry) => "stop" | undefined) | ((entry: WalkEntry) => void);

interface Folder extends Surroundings {
  resolved: string;
  /** The depth of its entries. */
  depth: number;
  tracked: Tracked;
  parent: Folder | undefined;
}

/** Visits what the filter reaches below the root, nearest first. False past the limit. */
export function walkTree(root: ResolvedPath, filter: WalkFilter, visit: Visitor, context: Context): boolean {
  const { syntax, resolver, budget } = context;
  const { links = "skip", maxDepth = Infinity, ignoreFiles = [], only } = filter;
  if (maxDepth < 1 || resolver.entryKind(root.resolved) !== "folder") return true;
  const select = compileSelection(filter, context);
  const onlyKind = only && (only === "files" ? "file" : "folder");

  let level = [rootFolder(root, filter, context)];
  while (level.length > 0) {
    const next: Folder[] = [];
    for (const folder of level) {
      const { entries, cost } = listFolder(folder.resolved, folder.prefix, context);
      if (budget.exhausted) return false;
      const resolvedPrefix = asPrefix(folder.resolved, syntax);
      if (ignoreFiles.length > 0)
        folder.ignores = ignoresIn(resolvedPrefix, entries, folder.ignores, ignoreFiles, context);

      for (const listed of entries) {
        if (!budget.spend(cost)) return false;
        const { name } = listed;
        const tracked = trackedEntry(folder.tracked, name);
        if (!tracked) continue;
        const entry = entryOf(listed, folder.prefix, resolvedPrefix, links !== "skip", context);
        const selected = select(folder, name, entry.kind === "folder");
        if (selected === "skip") continue;
        if (selected === "take" && (!onlyKind || entry.kind === onlyKind) && visit(entry) === "stop") return true;
        if (entry.kind !== "folder" || folder.depth >= maxDepth) continue;
        if (links === "follow" ? isBeingWalked(entry.resolved, folder) : listed.isSymbolicLink()) continue;
        next.push({
          prefix: entry.spelled + syntax.separator,
          resolved: entry.resolved,
          fromBase: filter.overrides ? [...folder.fromBase, name] : folder.fromBase,
          ignores: ignoresBelow(folder.ignores, name),
          depth: folder.depth + 1,
          tracked,
          parent: folder,
        });
      }
    }
    level = next;
  }
  return !budget.exhausted;
}

function rootFolder(root: ResolvedPath, filter: WalkFilter, context: Context): Folder {
  const { syntax } = context;
  return {
    prefix: asPrefix(root.spelled, syntax),
    resolved: root.resolved,
    fromBase: filter.overrides ? namesBetween(context.resolver.resolve(filter.overrides.base), root, syntax) : [],
    ignores: filter.ignoreFiles?.length ? ignoresAbove(root.resolved, filter.ignoreFiles, context) : NO_IGNORES,
    depth: 1,
    tracked: filter.trackedOnly ? trackedBelow(root.resolved, context) : "all",
    parent: undefined,
  };
}

function namesBetween(from: ResolvedPath, to: ResolvedPath, syntax: Syntax): string[] {
  const { withSlashes } = syntax;
  const path =
    below(from.spelled, to.spelled, syntax) ?? posix.relative(withSlashes(from.resolved), withSlashes(to.resolved));
  return withSlashes(path).split("/").filter(Boolean);
}

function entryOf(
  listed: DiskEntry,
  prefix: string,
  resolvedPrefix: string,
  opensLinks: boolean,
  { resolver, budget }: Context,
): WalkEntry {
  const spelled = prefix + listed.name;
  const resolved = resolvedPrefix === prefix ? spelled : resolvedPrefix + listed.name;
  if (!listed.isSymbolicLink()) return { spelled, resolved, kind: listed.isDirectory() ? "folder" : "file" };
  if (!opensLinks) return { spelled, resolved, kind: "link" };
  budget.spend(3 * COST.lookup);
  const kind = resolver.kind(resolved) === "folder" ? "folder" : "file";
  return { spelled, resolved: resolver.resolve(resolved).resolved, kind };
}

/** A link back to a folder on the way down is a loop. */
function isBeingWalked(resolved: string, from: Folder): boolean {
  for (let folder: Folder | undefined = from; folder; folder = folder.parent) {
    if (folder.resolved === resolved) return true;
  }
  return false;
}
