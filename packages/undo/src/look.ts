import { closeSync, constants, lstatSync, openSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { blobId, writeBlobs } from "./blobs.ts";
import { bytesAt, parentOf, textOf } from "./names.ts";
import type { Store } from "./store.ts";
import type { Entry, Kept, Omission } from "./types.ts";

export type Entries = Map<string, Entry>;

/** Long loops pause this often, so that the host stays alive and the lock fresh. */
const FILES_PER_PAUSE = 256;
const DURABLE_FROM_FILES = 100;
const NO_FOLLOW = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

export function isKept(entry: Entry | undefined): entry is Kept {
  return entry?.kind === "file" || entry?.kind === "link";
}

export function isSame(one: Entry, other: Entry): boolean {
  if (!one || !other) return one === other;
  if (one.kind === "folder" || other.kind === "folder")
    return one.kind === "folder" && other.kind === "folder" && one.mode === other.mode;
  if (one.kind === "omitted" || other.kind === "omitted") return one.stamp === other.stamp;
  return one.kind === other.kind && one.blob === other.blob && (one.kind === "link" || one.mode === other.mode);
}

export function stampOf(stats: Stats): string {
  return `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
}

/** Whether two stamps differ at most in the time that a new mode or another hard link also moves. */
export function isSameWriting(one: string, other: string): boolean {
  return one.split(" ", 3).join() === other.split(" ", 3).join();
}

export function readStamp(stamp: string): { inode: number; lastChange: number } {
  const [inode = 0, , modified = 0, changed = 0] = stamp.split(" ").map(Number);
  return { inode, lastChange: Math.max(modified, changed) };
}

/** How far behind a file's time can be: some file systems count in steps of two seconds. */
export function roundingOf(time: number): number {
  return time % 1000 === 0 ? 2000 : 0;
}

function isAbsence(error: unknown): boolean {
  return error instanceof Error && "code" in error && (error.code === "ENOENT" || error.code === "ENOTDIR");
}

export function statAt(project: string, name: string): Stats | "unreadable" | undefined {
  try {
    return lstatSync(bytesAt(project, name), { throwIfNoEntry: false });
  } catch (error) {
    return isAbsence(error) ? undefined : "unreadable";
  }
}

export function omissionOf(store: Store, name: string, stats: Stats): Omission | undefined {
  if (stats.isSymbolicLink() || stats.isDirectory()) return undefined;
  if (!stats.isFile()) return "special";
  if (store.options.guarded?.(join(store.project, textOf(name)))) return "guarded";
  return stats.size > store.limits.fileBytes ? "large" : undefined;
}

function contentOf(path: Buffer, stats: Stats): Buffer {
  if (stats.isSymbolicLink()) return readlinkSync(path, "buffer");
  const file = openSync(path, NO_FOLLOW);
  try {
    return readFileSync(file);
  } finally {
    closeSync(file);
  }
}

function keptEntry(stats: Stats, bytes: Buffer, lookedAt: number): Kept {
  const kind = stats.isFile() ? "file" : "link";
  const entry: Kept = {
    kind,
    blob: blobId(bytes),
    size: bytes.length,
    mode: stats.mode & 0o7777,
    stamp: stampOf(stats),
  };
  if (process.getuid && (stats.uid !== process.getuid() || stats.gid !== process.getgid?.()))
    entry.owner = [stats.uid, stats.gid];
  if (lookedAt - stats.ctimeMs < 20 + roundingOf(stats.ctimeMs)) entry.fresh = true;
  return entry;
}

interface Looking {
  /** What was found at a name before, to spare reading it. */
  known?: (name: string) => Entry | undefined;
  /** Whether contents go to the store, or are only hashed. */
  keep: boolean;
}

/** What stands at these names and at the folders above them. Behind a link there is nothing. */
export async function look(store: Store, names: Iterable<string>, { known, keep }: Looking): Promise<Entries> {
  const { project, limits } = store;
  const lookedAt = Date.now();
  const entries: Entries = new Map();
  const unread: [string, Stats][] = [];

  function entryAt(name: string): Entry {
    const parent = parentOf(name);
    if (parent && visit(parent)?.kind !== "folder") return null;
    const stats = statAt(project, name);
    if (!stats) return null;
    if (stats === "unreadable") return { kind: "omitted", why: stats, stamp: "" };
    if (stats.isDirectory()) return { kind: "folder", mode: stats.mode & 0o7777, inode: stats.ino };
    const stamp = stampOf(stats);
    const old = known?.(name);
    if (isKept(old) && old.stamp === stamp && !old.fresh) return old;
    if (old?.kind === "omitted" && old.stamp === stamp && old.why !== "unreadable") return old;
    const why = omissionOf(store, name, stats);
    if (!why) unread.push([name, stats]);
    return { kind: "omitted", why: why ?? "unreadable", stamp };
  }

  function visit(name: string): Entry | undefined {
    if (!entries.has(name)) entries.set(name, entryAt(name));
    return entries.get(name);
  }

  /** Reads a file into `entries`, and returns its bytes unless the store has them. */
  function read(name: string, stats: Stats): Buffer | undefined {
    try {
      const bytes = contentOf(bytesAt(project, name), stats);
      const entry = keptEntry(stats, bytes, lookedAt);
      const old = known?.(name);
      entries.set(name, entry);
      return isKept(old) && old.blob === entry.blob ? undefined : bytes;
    } catch (error) {
      if (isAbsence(error)) entries.set(name, null);
      return undefined;
    }
  }

  async function* newContents(): AsyncGenerator<Buffer> {
    for (const [index, [name, stats]] of unread.entries()) {
      const bytes = read(name, stats);
      if (bytes && keep) yield bytes;
      if ((index + 1) % FILES_PER_PAUSE === 0) await setImmediate();
    }
  }

  let count = 0;
  for (const name of names) {
    visit(name);
    if (++count % FILES_PER_PAUSE === 0) await setImmediate();
  }
  if (unread.reduce((sum, [, { size }]) => sum + size, 0) > limits.projectBytes)
    throw new Error(`the project's files take more than ${Math.round(limits.projectBytes / 2 ** 20)} MB`);
  // Git starts only if there is something new.
  const contents = newContents();
  const first = await contents.next();
  async function* all(): AsyncGenerator<Buffer> {
    yield first.value;
    yield* contents;
  }
  if (!first.done) await writeBlobs(store, all(), unread.length >= DURABLE_FROM_FILES);
  return entries;
}
