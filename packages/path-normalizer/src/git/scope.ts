import type { Context } from "../context.ts";
import type { DiskEntry } from "../disk.ts";
import { workingTreeOf } from "../repository.ts";
import { below } from "../syntax.ts";
import type { WalkFilter } from "../types.ts";
import { answerOf } from "./answer.ts";
import { emptyFolder, folderAt, type GitFolder, indexKey } from "./names.ts";

/** What git lets a walk reach in one folder. `all` is also a submodule, with whatever it holds. */
export type Scope = GitFolder | "all";

/** The scope at a walk's root. Undefined if git does not say, and `no-repository` if there is none to ask. */
export function scopeAt(root: string, filter: WalkFilter, context: Context): Scope | "no-repository" | undefined {
  const { syntax } = context;
  if (!filter.git && !filter.trackedOnly) return "all";
  const top = filter.git ? undefined : workingTreeOf(root, context);
  const answer = answerOf(filter.git ?? { folder: top ?? root, files: ["tracked"] }, context);
  if (answer?.root === undefined) return answer && "no-repository";
  const rest = below(answer.root, root, syntax);
  if (rest === undefined) return emptyFolder();
  return folderAt(answer.names, rest.split(syntax.separator).filter(Boolean));
}

/** Tells what is tracked of each name on the disk: undefined if nothing is. */
export function trackedIn(scope: Scope): (name: string) => Scope | undefined {
  if (scope === "all") return () => scope;
  let files: Set<string> | undefined;
  return (name) => {
    files ??= new Set(scope.files.map(indexKey));
    return files.has(indexKey(name)) ? "all" : scope.folders.get(indexKey(name));
  };
}

const no = (): boolean => false;
const yes = (): boolean => true;

/** Git's names in place of a listing of the disk. */
export function entriesOf({ files, folders }: GitFolder): DiskEntry[] {
  const entries = files.map((name) => ({ name, isDirectory: no, isSymbolicLink: no }));
  for (const { name } of folders.values()) entries.push({ name, isDirectory: yes, isSymbolicLink: no });
  return entries;
}
