import { isKept, isSame, readStamp, roundingOf, statAt } from "./look.ts";
import { textOf } from "./names.ts";
import type { Change, Entry } from "./types.ts";

interface Comparison {
  project: string;
  /** When `before` was taken. */
  since: number;
  before(name: string): Entry;
  after(name: string): Entry;
}

/**
 * The changes at some names. A file that `before` lacks need not be new: an edit to `.gitignore` or a move can
 * bring an old one into view, and an undo must not remove that.
 */
export function changesAt(names: Iterable<string>, { project, since, before, after }: Comparison): Change[] {
  const changes = [...new Set(names)]
    .sort()
    .map((name) => ({ name, path: textOf(name), before: before(name), after: after(name) }))
    .filter((change) => !isSame(change.before, change.after));
  const inodeOf = (entry: Entry): number | [] =>
    isKept(entry) ? readStamp(entry.stamp).inode : entry?.kind === "folder" ? entry.inode : [];
  const moved = new Set(changes.flatMap((change) => inodeOf(change.before)));
  const isOld = (time: number): boolean => time + roundingOf(time) < since;

  return changes.flatMap((change): Change | [] => {
    const stats = change.before ? undefined : statAt(project, change.name);
    if (typeof stats !== "object" || !isOld(stats.birthtimeMs || stats.ctimeMs) || moved.has(stats.ino)) return change;
    if (stats.isDirectory() || isOld(stats.ctimeMs)) return [];
    return { ...change, before: { kind: "omitted", why: "unseen", stamp: "" } };
  });
}
