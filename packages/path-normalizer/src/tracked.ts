import { COST } from "./budget.ts";
import type { Context } from "./context.ts";

/** The names in git's index below one folder. `all` is a file, or a submodule with whatever it holds. */
export type Tracked = Map<string, Tracked> | "all";

/** If git cannot say, everything counts as tracked. */
export function trackedBelow(folder: string, { disk, budget }: Context): Tracked {
  const files = budget.spend(COST.git) ? disk.trackedFiles(folder) : undefined;
  if (!files || !budget.spend(files.length)) return "all";
  const root = new Map<string, Tracked>();
  for (const file of files) {
    const names = indexKey(file).split("/");
    const last = names.pop() ?? "";
    let node: Tracked = root;
    for (const name of names) {
      if (node === "all") break;
      const next: Tracked = node.get(name) ?? new Map();
      node.set(name, next);
      node = next;
    }
    if (node !== "all") node.set(last, "all");
  }
  // In a submodule that is not checked out, git lists the folder itself.
  return root.has(".") ? "all" : root;
}

/** Undefined if nothing of that name is tracked. */
export function trackedEntry(tracked: Tracked, name: string): Tracked | undefined {
  return tracked === "all" ? tracked : tracked.get(indexKey(name));
}

/** On macOS and Windows the index and the disk may spell one name in two ways. */
function indexKey(name: string): string {
  return name.normalize().toLowerCase();
}
