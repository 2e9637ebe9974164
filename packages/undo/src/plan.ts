import { type Entries, isSame } from "./look.ts";
import { isKeepable, parentOf } from "./names.ts";
import type { Change, Entry, Outcome, PlannedChange } from "./types.ts";
import { childrenOf } from "./written.ts";

function outcomeOf({ name, before, after }: Change, now: Entry): Outcome {
  if (!isKeepable(name)) return "blocked";
  if (isSame(before, now)) return "same";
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
