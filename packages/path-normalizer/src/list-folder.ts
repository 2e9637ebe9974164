import { COST, entryCost } from "./budget.ts";
import type { Context } from "./context.ts";
import type { DiskEntry } from "./disk.ts";

/**
 * A folder's entries, and what each counts for. The disk is read once, and a second look counts less, so that
 * `grep -rl x . | xargs wc` fits the limit wherever one walk does with room to spare. Empty past the limit.
 */
export function listFolder(
  resolved: string,
  spelled: string,
  { disk, budget, listings }: Context,
): { entries: readonly DiskEntry[]; cost: number } {
  const known = listings.get(resolved);
  const rate = known ? COST.again : 1;
  const cost = rate * entryCost(spelled);
  if (!budget.spend(rate * COST.folder)) return { entries: [], cost };
  const entries = known ?? disk.list(resolved) ?? [];
  listings.set(resolved, entries);
  return { entries, cost };
}
