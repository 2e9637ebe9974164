import type { PathSet } from "@gatehouse/bash-ast";
import type { Paths } from "../ports.ts";

type Glob = Extract<PathSet, { kind: "glob" }>;

const ESCAPE = /\\(.)/gs;
const isPattern = (text: string): boolean => /[*?[]|[+@!]\(/.test(text.replace(ESCAPE, ""));

/** What the pattern stands for when nothing matches it. */
export function literalOf({ pattern }: Glob, paths: Pick<Paths, "fromShell">): string {
  return paths.fromShell(pattern.replace(ESCAPE, "$1"));
}

/** Undefined past the limit on files. */
export function matchesOf(glob: Glob, paths: Pick<Paths, "glob" | "fromShell">): string[] | undefined {
  return paths.glob(glob.pattern, glob)?.map((match) => paths.fromShell(match));
}

/** The folders that the shell lists in order to expand a glob. Undefined past the limit on files. */
export function foldersListedBy(glob: Glob, paths: Pick<Paths, "glob" | "fromShell">): string[] | undefined {
  const segments = glob.pattern.split("/");
  const folders: string[][] = [];
  for (const [index, segment] of segments.entries()) {
    if (!isPattern(segment)) continue;
    const parent = { ...glob, pattern: `${segments.slice(0, index).join("/")}/` };
    const found = isPattern(parent.pattern) ? matchesOf(parent, paths) : [literalOf(parent, paths)];
    if (!found) return undefined;
    if (found.length === 0) break;
    folders.push(found);
  }
  return folders.flat();
}
