import { isSame } from "./look.ts";
import type { Change, Step } from "./types.ts";

/**
 * A step's changes, without what is known to be the work of steps that ended while it ran. Where both changed a file,
 * its own part is left, so that undoing it does not take the other's back unseen. `others` are oldest first.
 */
export function withoutOthers(changes: readonly Change[], others: readonly Step[]): Change[] {
  const theirs = new Map<string, Change[]>();
  for (const step of others)
    for (const change of step.changes)
      if (change.named || step.undoes !== undefined)
        theirs.set(change.name, [...(theirs.get(change.name) ?? []), change]);

  return changes.flatMap((change) => {
    if (change.named) return change;
    let { before, after } = change;
    const rest = theirs.get(change.name) ?? [];
    while (rest[0] && isSame(rest[0].before, before)) before = rest.shift()?.after ?? null;
    for (let last = rest.pop(); last && isSame(last.after, after); last = rest.pop()) after = last.before;
    return isSame(before, after) ? [] : { ...change, before, after };
  });
}
