import { COST, entryCost } from "./budget.ts";
import type { Context } from "./context.ts";
import type { DiskEntry } from "./disk.ts";

/** Bounds the memory that listings take. */
const MAX_FOLDERS_KEPT = 50_000;

/**
 * A folder's entries, and what each counts for. The disk is read once, and a second look counts less, so that
 * `grep -rl x . | xargs wc` fits the limit wherever one walk does with room to spare. Empty past the limit.
 */
export function listFolder(
  resolved: string,
  spelled: string,
  { disk, budget, listings }: Context,
  share = 1,
): { entries: readonly DiskEntry[]; cost: number } {
  const known = listings.get(resolved);
  const rate = share * (known ? COST.again : 1);
  const cost = rate * entryCost(spelled);
  if (!budget.spend(rate * COST.folder)) return { entries: [], cost };
  const entries = known ?? disk.list(resolved) ?? [];
  if (listings.size < MAX_FOLDERS_KEPT) listings.set(resolved, entries);
  return { entries, cost };
}
