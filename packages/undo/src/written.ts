import { readdirSync } from "node:fs";
import { statAt } from "./look.ts";
import { bytesAt, childOf, isKeepable } from "./names.ts";
import type { Store } from "./store.ts";

export function childrenOf(project: string, folder: string): string[] {
  return readdirSync(bytesAt(project, folder), "latin1").map((child) => childOf(folder, child));
}

/**
 * The names that a call is known to write, and what lies in those that are folders and is not `covered` already.
 * A folder with too much of that, such as `node_modules`, is left out: half of it would be of no use.
 */
export function withContents(store: Store, written: readonly string[], covered: (name: string) => boolean): string[] {
  const wanted = (name: string): boolean => isKeepable(name) && !store.isOwn(name);
  const names = written.flatMap((name) => name || childrenOf(store.project, "")).filter(wanted);
  let room = store.limits.ignoredFiles;

  function collect(folder: string, found: string[]): boolean {
    const stats = statAt(store.project, folder);
    if (typeof stats !== "object" || !stats.isDirectory()) return true;
    let children: string[];
    try {
      children = childrenOf(store.project, folder).filter(wanted);
    } catch {
      return true;
    }
    return children.every((child) => (covered(child) || found.push(child) <= room) && collect(child, found));
  }

  return names.flatMap((name) => {
    const found: string[] = [];
    if (!collect(name, found)) return [];
    room -= found.length;
    return [name, ...found];
  });
}
