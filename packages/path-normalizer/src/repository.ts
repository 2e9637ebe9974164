import type { Context } from "./context.ts";
import { below, parentOf } from "./syntax.ts";
import type { Repository } from "./types.ts";

/** The nearest folder with a `.git`, at or above a resolved one. */
export function workingTreeOf(folder: string, { resolver, syntax }: Context): string | undefined {
  for (let at = folder; ; at = parentOf(at, syntax)) {
    if (resolver.kind(syntax.normalize(".git", at)) !== undefined) return at;
    if (parentOf(at, syntax) === at) return undefined;
  }
}

/** The nearest `.git` at or above a resolved folder, then the git folder and the common folder that it names. */
export function gitPlaces(folder: string, context: Context): string[] {
  const root = workingTreeOf(folder, context);
  return root === undefined ? [] : placesOf(root, context);
}

function placesOf(root: string, { disk, resolver, syntax }: Context): string[] {
  const entry = syntax.normalize(".git", root);
  const text = resolver.kind(entry) === "file" ? disk.readText(entry) : undefined;
  const named = /^gitdir: (.+)/.exec(text ?? "")?.[1];
  if (named === undefined) return [entry];
  const own = syntax.normalize(named, root);
  const common = disk.readText(syntax.normalize("commondir", own))?.trim();
  return common ? [entry, own, syntax.normalize(common, own)] : [entry, own];
}

/** The working trees that a repository's folder lists, and that point back to it. One side alone could name anything. */
function worktreesOf(common: string, context: Context): string[] {
  const { disk, resolver, syntax } = context;
  const real = (path: string): string => resolver.resolve(path).resolved;
  const records = syntax.normalize("worktrees", common);
  const names = resolver.kind(records) === "folder" ? (disk.list(records) ?? []) : [];
  const linked = names.flatMap(({ name }) => {
    const record = syntax.normalize(name, records);
    const entry = disk.readText(syntax.normalize("gitdir", record))?.trim();
    if (!entry) return [];
    const root = real(parentOf(syntax.normalize(entry, record), syntax));
    const [, own] = placesOf(root, context);
    return own !== undefined && real(own) === real(record) ? [root] : [];
  });
  const main = parentOf(common, syntax);
  return syntax.normalize(".git", main) === common ? [main, ...linked] : linked;
}

/** Reads git's own records, and runs nothing. A working tree that holds the home folder is no project's repository. */
export function repositoryOf(folder: string, home: string, context: Context): Repository | undefined {
  const { resolver, syntax } = context;
  const holdsHome = (tree: string): boolean => below(tree, resolver.resolve(home).resolved, syntax) !== undefined;
  const root = workingTreeOf(folder, context);
  if (root === undefined || holdsHome(root)) return undefined;
  const common = resolver.resolve(placesOf(root, context).at(-1) ?? root).resolved;
  const worktrees = worktreesOf(common, context).filter((tree) => !holdsHome(tree));
  return worktrees.includes(root) ? { root, id: common, worktrees } : { root, id: root, worktrees: [root] };
}
