import type { PathSet, TreeFilter } from "../../effects.ts";
import { asGlob, baseName, joinPath, normalize, parentOf, trimSlashes } from "../../paths.ts";
import { MAX_ALTERNATIVES } from "../state.ts";
import type { Step } from "../step.ts";
import { type Item, type Names, namesOf } from "../value.ts";
import { matches } from "./pattern.ts";

type Tree = Extract<PathSet, { kind: "tree" }>;

const SPLITS_OR_GLOBS = /[ \t\n*?[]/;

/** A walk that leaves nothing out is no cheaper than the glob that lists the same folder. */
function walksAll({ excludeFolders, overrides, skipHidden, ignoreFiles, trackedOnly, maxDepth }: TreeFilter): boolean {
  return !(
    excludeFolders?.length ||
    overrides ||
    skipHidden ||
    ignoreFiles?.length ||
    trackedOnly ||
    maxDepth !== undefined
  );
}

/** At least the paths below a tree's root that the tree holds. Undefined if they cannot be listed. */
function listTree(step: Step, tree: Tree): readonly string[] | undefined {
  const glob = asGlob(tree);
  const { maxDepth } = tree.filter;
  if (!glob || tree.root.kind !== "path") return undefined;
  const { disk } = step.analysis;
  if (walksAll(tree.filter)) return disk.glob(glob);
  if (maxDepth === undefined || maxDepth > 3) return undefined;
  const levels = Array.from({ length: maxDepth }, (_, depth) =>
    disk.glob({ ...glob, globstar: false, pattern: glob.pattern.replace(/\*\*\/(?=[^/]*$)/, "*/".repeat(depth)) }),
  );
  return levels.includes(undefined) ? undefined : levels.flatMap((level) => level ?? []);
}

/** The odd names of a walk that skips folders, which no glob can list cheaply. */
function findOdd({ analysis }: Step, { root, filter }: Tree): readonly string[] | undefined {
  return root.kind === "path" ? analysis.disk.find(root.path, filter, SPLITS_OR_GLOBS) : undefined;
}

/** The names in the set that splitting or globbing would turn into others, as a program would print them. */
export function namesThatSplit(step: Step, { paths, relativeTo, globbed }: Names): string[] {
  const { disk, budget, context } = step.analysis;
  if (!context.probe || paths.kind === "unknown") return [];
  const listed =
    paths.kind === "path"
      ? [paths.path]
      : paths.kind === "glob"
        ? disk.glob(paths)
        : (listTree(step, paths) ?? findOdd(step, paths));
  const made = listed && globbed ? [] : disk.writtenAmong(paths, SPLITS_OR_GLOBS);
  budget.spendCharacters(listed?.length ?? 0);
  const folder = relativeTo === undefined ? "" : joinPath(relativeTo, "");
  const names = [...(listed ?? []), ...made].map((path) =>
    path.startsWith(folder) ? path.slice(folder.length) : path,
  );
  return [...new Set(names.filter((name) => SPLITS_OR_GLOBS.test(name)))];
}

/** At least the members of a tree, if they are few. */
function membersOf(step: Step, tree: Tree): string[] | undefined {
  const { disk, budget } = step.analysis;
  const { include = ["*"], ignoreCase, only, links = "skip" } = tree.filter;
  const below = tree.root.kind === "path" && !step.generalizing ? listTree(step, tree) : undefined;
  if (!below || tree.root.kind !== "path" || below.length > 20 * MAX_ALTERNATIVES) return undefined;
  const rootName = baseName(tree.root.path);
  const hasRoot = ignoreCase || include.some((pattern) => matches(budget, pattern, rootName) !== false);
  const isLink = (path: string): boolean =>
    disk.resolve(path) !== joinPath(disk.resolve(parentOf(path)), baseName(path));
  const fits = (path: string): boolean =>
    only === undefined ||
    (only === "files"
      ? disk.kind(path) !== "folder"
      : disk.kind(path) !== "file" && !(links === "skip" && isLink(path)));
  const members = [
    ...(hasRoot && !(only === "files" && !fits(tree.root.path)) ? [tree.root.path] : []),
    ...below.filter(fits),
  ];
  return members.length < MAX_ALTERNATIVES - 1 ? members : undefined;
}

/** At least the folders in a set of names that a program printed, if they are few. */
export function foldersAmong(step: Step, paths: PathSet): string[] | undefined {
  if (paths.kind !== "tree") return undefined;
  return membersOf(step, paths)?.filter((path) => step.analysis.disk.kind(path) !== "file");
}

/** At least the folders that `dirname` may print for a name of the set, if they are few. */
export function parentsOf(step: Step, { paths }: Names): string[] | undefined {
  const members = paths.kind === "tree" ? membersOf(step, paths) : undefined;
  const parent = (path: string): string => parentOf(trimSlashes(path));
  // A folder that is printed as `.` is its own parent.
  const all = members?.flatMap((path) =>
    normalize(path) === step.state.cwd && /\/\.\/?$/.test(path) ? path : parent(path),
  );
  return all && [...new Set(all)];
}

/** A name that a program printed as one of the paths that it may be, for a use that only keeps its last component. */
export function chooseMember<T extends Item>(step: Step, item: T): T {
  const names = item.many ? undefined : namesOf(item.value);
  const members = names?.paths.kind === "tree" && !names.several ? membersOf(step, names.paths) : undefined;
  const path = members && step.choose(members, names?.paths);
  return path === undefined ? item : { ...item, value: [path] };
}
