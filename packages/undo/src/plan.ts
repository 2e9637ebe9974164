import { type Entries, isKept, isSame, isSameWriting } from "./look.ts";
import { isKeepable, parentOf } from "./names.ts";
import type { Change, Entry, Outcome, PlannedChange } from "./types.ts";
import { childrenOf } from "./written.ts";

/** Whether a file that cannot be read has the inode, size and time of writing that it had, as after `chmod 000`. */
function isOnlyLocked(before: Entry, now: Entry): boolean {
  if (!isKept(before) || now?.kind !== "omitted" || now.why !== "unreadable") return false;
  return isSameWriting(before.stamp, now.stamp);
}

function outcomeOf({ name, before, after }: Change, now: Entry): Outcome {
  if (!isKeepable(name)) return "blocked";
  if (isSame(before, now)) return "same";
  if (isOnlyLocked(before, now) && isSame(after, now)) return "restore";
  if (before?.kind === "omitted" || now?.kind === "omitted") return "omitted";
  if (!isSame(after, now)) return "conflict";
  return before ? "restore" : "remove";
}

/** What would become of each change, given what stands there now. The changes are sorted, folders before their files. */
export function planChanges(project: string, changes: readonly Change[], present: Entries): PlannedChange[] {
  const planned = changes.map((change): PlannedChange => {
    const now = present.get(change.name) ?? null;
    return { ...change, now, outcome: outcomeOf(change, now) };
  });
  const byName = new Map(planned.map((change) => [change.name, change]));
  const mayChange = (change: PlannedChange | undefined): change is PlannedChange =>
    change?.outcome === "restore" || change?.outcome === "remove" || change?.outcome === "conflict";

  for (const change of planned.toReversed()) {
    if (!mayChange(change) || change.now?.kind !== "folder" || change.before?.kind === "folder") continue;
    const children = childrenOf(project, change.name).map((child) => byName.get(child));
    if (!children.every(mayChange)) change.outcome = "blocked";
    else if (children.some(({ outcome }) => outcome === "conflict")) change.outcome = "conflict";
  }
  for (const change of planned) {
    if (!mayChange(change) || !change.before) continue;
    for (let folder = parentOf(change.name); folder; folder = parentOf(folder)) {
      const standing = present.get(folder);
      if (!standing || standing.kind === "folder") continue;
      const obstacle = byName.get(folder);
      if (!mayChange(obstacle) || obstacle.before?.kind !== "folder") change.outcome = "blocked";
      else if (obstacle.outcome === "conflict") change.outcome = "conflict";
    }
  }
  return planned;
}
