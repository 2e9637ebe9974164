import type { Access, FileEffect, TreeFilter } from "@gatehouse/bash-ast";
import type { ResolvedPath } from "@gatehouse/path-normalizer";
import type { FileAccess, GateContext, Paths, Places } from "../ports.ts";
import { expand, type Root } from "./expand.ts";

/** A folder whose entries a command reaches. */
export interface Walk {
  /** The folder that is walked. */
  root: ResolvedPath;
  filter: TreeFilter;
  program: string | undefined;
  removes?: boolean | undefined;
  /** For a copy: where an entry of the walk lands. */
  landing?: (entry: ResolvedPath) => ResolvedPath;
}

interface ToolContext {
  paths: Paths;
  places: Pick<Places, "host" | "home" | "flavor" | "workdir">;
}

/** Every file that a tool's path argument could mean, the likeliest first. Never empty. */
export function toolPaths(spelled: string, tool: string, { paths, places }: ToolContext): string[] {
  const { host, home, flavor, workdir } = places;
  const { taken, possible } = host.pathMeanings(spelled, tool, { cwd: workdir, home, flavor });
  const all = [...new Set([...taken, ...possible])];
  if (all.length === 1) return all;
  // A tool stops at a dangling link too.
  const exists = (path: string): boolean =>
    paths.kind(path) !== undefined || paths.resolveEntry(path).resolved !== paths.resolve(path).resolved;
  const existing = all.filter(exists);
  return tool === "write" || existing.length === 0 ? [...new Set([...taken, ...existing])] : existing;
}

/** What a tool's path argument reaches. A tool that is not known may create its file, if it writes. */
export function toolAccesses(
  access: Access,
  spelled: string,
  context: ToolContext,
  tool: string = access === "write" ? "write" : "read",
): FileAccess[] {
  const { paths } = context;
  return toolPaths(spelled, tool, context).map((path) => ({
    access,
    path: paths.resolve(path),
    folder: paths.kind(path) === "folder",
  }));
}

/** A removal that leaves files, as `git clean` does, leaves the folder too. */
function leavesFiles({
  git,
  trackedOnly,
  ignoreFiles = [],
  exclude = [],
  excludeFolders = [],
}: TreeFilter = {}): boolean {
  return git !== undefined || trackedOnly === true || ignoreFiles.length + exclude.length + excludeFolders.length > 0;
}

/** For each call's view of the disk, the missing paths that the call may have made folders so far. */
const newFolders = new WeakMap<Paths, Set<string>>();
const FOLDER_MAKERS = new Set(["mkdir", "git", "gh", "unzip"]);
const FILE_MAKERS = new Set(["touch", "tee", "cp", "mv"]);

/** Whether a missing path may be made a folder. Its approval then stops there, and leaves out the parent. */
function mayBecomeFolder(path: string, { kind, target, source, program, guess }: FileEffect, paths: Paths): boolean {
  if (program === undefined) return false;
  if (FOLDER_MAKERS.has(program) || /[\\/]$/.test(path)) return true;
  const copied = source && expand(source, paths);
  if (typeof copied === "object") return copied.roots.some((root) => paths.kind(root.path) === "folder");
  if (FILE_MAKERS.has(program)) return false;
  const hasExtension = /[^\\/]\.[A-Za-z]\w{0,4}$/.test(path);
  return target.kind === "tree" || guess !== undefined || (kind !== "read" && !hasExtension);
}

export function accessOf(
  { path, globbed, filter, searched }: Root,
  effect: FileEffect,
  { paths }: GateContext,
): FileAccess {
  const { kind: access, span, program, removes } = effect;
  const isFolder = paths.kind(path) === "folder";
  const staysAtLink = removes && !searched ? !/[\\/]\.?$/.test(path) : access === "list" && !isFolder;
  const reached = staysAtLink ? paths.resolveEntry(path) : paths.resolve(path);
  const folder = isFolder && (!staysAtLink || reached.resolved === paths.resolve(path).resolved);
  const guess = effect.guess !== undefined;
  const file: FileAccess = { access, path: reached, folder, span, removes, guess, editor: guess ? undefined : "write" };
  if (folder && (filter || searched)) file.reach = searched || (removes && leavesFiles(filter)) ? "some" : "all";
  if (filter && (access !== "list" || filter.maxDepth !== 1)) file.deep = true;
  const isMissing = !isFolder && paths.kind(path) === undefined;
  if (isMissing && (newFolders.get(paths)?.has(reached.resolved) || mayBecomeFolder(path, effect, paths))) {
    file.newFolder = true;
    newFolders.set(paths, (newFolders.get(paths) ?? new Set<string>()).add(reached.resolved));
  }
  if (removes) file.program = program;
  if (effect.appends) file.appends = true;
  if (globbed) file.foundBy = { program, walk: false };
  return file;
}

/** The walks that show where the entries of a copied folder land. */
export function copyWalks(target: FileAccess, { source, program }: FileEffect, context: GateContext): Walk[] {
  const { paths } = context;
  const expansion = source && expand(source, paths);
  if (!expansion || typeof expansion === "string") return [];
  return expansion.roots
    .filter(({ path, filter, searched }) => paths.kind(path) === "folder" && (filter || !searched))
    .map(({ path, filter = {} }) => {
      const root = paths.resolve(path);
      const landing = ({ spelled }: ResolvedPath): ResolvedPath => {
        const below = spelled.slice(root.spelled.length);
        if (target.folder) return paths.resolve(target.path.spelled + below);
        return { spelled: target.path.spelled + below, resolved: target.path.resolved + below };
      };
      return { root, filter, program, landing };
    });
}
