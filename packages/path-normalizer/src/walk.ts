import { posix } from "node:path";
import { COST } from "./budget.ts";
import type { Context } from "./context.ts";
import type { DiskEntry } from "./disk.ts";
import { folderAt } from "./git/names.ts";
import { entriesOf, type Scope, scopeAt, trackedIn } from "./git/scope.ts";
import { ignoresAbove, ignoresBelow, ignoresIn, NO_IGNORES } from "./ignore-files.ts";
import { listFolder } from "./list-folder.ts";
import { compileSelection, type Surroundings } from "./selection.ts";
import { asPrefix, below, type Syntax } from "./syntax.ts";
import type { ResolvedPath, Sieve, WalkEntry, WalkFilter } from "./types.ts";

/** Returns `"stop"` to end the walk. */
export type Visitor = ((entry: WalkEntry) => "stop" | undefined) | ((entry: WalkEntry) => void);

interface Folder extends Surroundings {
  spelled: string;
  resolved: string;
  /** The depth of its entries. */
  depth: number;
  scope: Scope;
  parent: Folder | undefined;
}

/** Visits what the filter reaches below the root, nearest first. False past the limit, or if git does not answer. */
export function walkTree(
  root: ResolvedPath,
  filter: WalkFilter,
  visit: Visitor,
  sieve: Sieve | undefined,
  context: Context,
): boolean {
  const { syntax, resolver, budget } = context;
  const { links = "skip", maxDepth = Infinity, only } = filter;
  if (maxDepth < 1 || (!filter.git && resolver.entryKind(root.resolved) !== "folder")) return true;
  const scope = scopeAt(root.resolved, filter, context);
  if (scope === undefined) return false;
  if (scope === "no-repository" && !filter.git?.files.includes("untracked")) return true;
  // In a repository that the command has yet to make, every file is untracked.
  const isNew = scope === "no-repository";
  const ignoreFiles = isNew ? ignoreFilesOfNew(filter) : (filter.ignoreFiles ?? []);
  const select = compileSelection(filter, context);
  const onlyKind = only && (only === "files" ? "file" : "folder");

  const first = rootFolder(root, isNew ? "all" : scope, filter, ignoreFiles, context);
  if (isNew) first.ignores = { ...first.ignores, inRepository: true };
  let level = [first];
  while (level.length > 0) {
    const next: Folder[] = [];
    for (const folder of level) {
      const wants = sieve?.(folder);
      const named = filter.git && folder.scope !== "all" ? folder.scope : undefined;
      const share = wants ? COST.sifted : 1;
      const { entries, cost } = named
        ? { entries: entriesOf(named), cost: share * COST.again }
        : listFolder(folder.resolved, folder.prefix, context, share);
      if (!budget.spend(entries.length * cost)) return false;
      const resolvedPrefix = asPrefix(folder.resolved, syntax);
      if (ignoreFiles.length > 0)
        folder.ignores = ignoresIn(resolvedPrefix, entries, folder.ignores, ignoreFiles, context);
      const tracked = trackedIn(named ? "all" : folder.scope);

      for (const listed of entries) {
        const { name } = listed;
        if (wants && !listed.isDirectory() && !listed.isSymbolicLink() && !wants(name)) continue;
        const inner = named && listed.isDirectory() ? folderAt(named, [name]) : tracked(name);
        if (!inner) continue;
        const entry = entryOf(listed, folder.prefix, resolvedPrefix, links !== "skip", context);
        const selected = select(folder, name, entry.kind === "folder");
        if (budget.exhausted) return false;
        if (selected === "skip") continue;
        // Git keeps no folders, so those on the way to its files are only passed through.
        const isTaken = selected === "take" && !(named && entry.kind === "folder");
        if (isTaken && (!onlyKind || entry.kind === onlyKind) && visit(entry) === "stop") return true;
        if (entry.kind !== "folder" || folder.depth >= maxDepth) continue;
        if (links === "follow" ? isBeingWalked(entry.resolved, folder) : listed.isSymbolicLink()) continue;
        next.push({
          prefix: entry.spelled + syntax.separator,
          spelled: entry.spelled,
          resolved: entry.resolved,
          fromBase: filter.overrides ? `${folder.fromBase}${name}/` : "",
          ignores: ignoresBelow(folder.ignores, name),
          depth: folder.depth + 1,
          scope: inner,
          parent: folder,
        });
      }
    }
    level = next;
  }
  return !budget.exhausted;
}

function ignoreFilesOfNew({ git }: WalkFilter): string[] {
  return git?.args?.includes("--ignored") ? [] : [".gitignore"];
}

function rootFolder(
  root: ResolvedPath,
  scope: Scope,
  { overrides }: WalkFilter,
  ignoreFiles: readonly string[],
  context: Context,
): Folder {
  const { syntax } = context;
  return {
    prefix: asPrefix(root.spelled, syntax),
    spelled: root.spelled,
    resolved: root.resolved,
    fromBase: overrides ? wayBetween(context.resolver.resolve(overrides.base), root, syntax) : "",
    ignores: ignoreFiles.length > 0 ? ignoresAbove(root.resolved, ignoreFiles, context) : NO_IGNORES,
    depth: 1,
    scope,
    parent: undefined,
  };
}

function wayBetween(from: ResolvedPath, to: ResolvedPath, syntax: Syntax): string {
  const { withSlashes } = syntax;
  const path =
    below(from.spelled, to.spelled, syntax) ?? posix.relative(withSlashes(from.resolved), withSlashes(to.resolved));
  return path === "" ? "" : `${withSlashes(path)}/`;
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
  budget.spend(COST.lookup);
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
