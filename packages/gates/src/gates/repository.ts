import type { Repository, ResolvedPath } from "@gatehouse/path-normalizer";
import type { Rule } from "@gatehouse/rule-engine";
import type { Paths } from "../ports.ts";

export const REPOSITORY: Rule = {
  surface: "external_directory",
  pattern: "<repository>",
  action: "allow",
  origin: "builtin",
};

const repositories = new WeakMap<Paths, Repository | undefined>();

/** Whether this is a preset's rule for all files: its ask about the outside, or about edits. */
export function isPresetDefault({ origin, pattern }: Rule): boolean {
  return origin === "preset" && pattern === "*";
}

/** For a path outside the project: the innermost working tree of the project's repository that it is in. */
export function worktreeHolding(path: ResolvedPath, paths: Paths): string | undefined {
  if (paths.isInside(path)) return undefined;
  if (!repositories.has(paths)) repositories.set(paths, paths.repository());
  const holding = repositories.get(paths)?.worktrees.filter((tree) => paths.contains(tree, path.resolved));
  return holding?.sort((a, b) => b.length - a.length)[0];
}
