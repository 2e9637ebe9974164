import { lstatSync } from "node:fs";
import { type Disk, type DiskEntry, realDisk } from "./disk.ts";

/** A folder could change again within the same tick of its disk's clock, and the coarsest tick is two seconds. */
const SETTLED_MS = 2500;
/** Bounds the memory that listings take. */
const MAX_ENTRIES = 500_000;

function stampOf(folder: string): { ino: number; ctimeMs: number } | undefined {
  try {
    const stats = lstatSync(folder, { throwIfNoEntry: false });
    return stats?.isDirectory() ? stats : undefined;
  } catch {
    return undefined;
  }
}

/** This machine's disk, for walking one tree again and again. A folder is read anew only once it has changed. */
export function diskKeepingListings(): Disk {
  const kept = new Map<string, { ino: number; ctimeMs: number; entries: readonly DiskEntry[] }>();
  let size = 0;

  function list(folder: string): readonly DiskEntry[] | undefined {
    const stamp = stampOf(folder);
    const known = kept.get(folder);
    if (known && known.ino === stamp?.ino && known.ctimeMs === stamp.ctimeMs) return known.entries;
    if (known && kept.delete(folder)) size -= known.entries.length + 1;
    const isSettled = stamp !== undefined && Date.now() - stamp.ctimeMs > SETTLED_MS;
    const entries = realDisk.list(folder);
    if (entries && isSettled && size + entries.length < MAX_ENTRIES) {
      kept.set(folder, { ino: stamp.ino, ctimeMs: stamp.ctimeMs, entries });
      size += entries.length + 1;
    }
    return entries;
  }

  return { ...realDisk, list };
}
