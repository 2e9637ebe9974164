import { randomUUID } from "node:crypto";
import { copyFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import writeAtomic from "write-file-atomic";
import { type Entries, isKept, readStamp, stampOf, statAt } from "./look.ts";
import type { Store } from "./store.ts";
import type { Entry } from "./types.ts";

// A base is the bulk of a project, and never changes. It is a git index, by which git tells quickly what differs
// from it, and a sorted list of its entries, since an index holds neither folders nor whole modes.

export interface Base {
  at(name: string): Entry;
  all(): Entries;
}

/** Git compares whole seconds, so it would miss a second change to a file that is younger than this. */
const SETTLED_MS = 2100;

/** Git does not watch a folder's mode. Up to this many folders stay out of the base, and so are always looked at. */
const MOST_WATCHED_FOLDERS = 1000;

/** With no base, this is a file that does not exist, which git takes as an empty index. */
export function indexOf(store: Store, base: string | undefined): string {
  return join(store.folder, "bases", `${base ?? "none"}.index`);
}

function listOf(store: Store, base: string): string {
  return join(store.folder, "bases", `${base}.list`);
}

export function hasBase(store: Store, base: string | undefined): boolean {
  return base === undefined || (existsSync(indexOf(store, base)) && existsSync(listOf(store, base)));
}

/** A record is a name, a tab, the entry as JSON (which holds no tab) and a NUL. */
function split(record: string): [string, string] {
  const tab = record.lastIndexOf("\t");
  return [record.slice(0, tab), record.slice(tab + 1)];
}

const lists = new WeakMap<Store, { base: string; bytes: Buffer }>();

/** Reads nothing until it is asked, and then parses only what is asked for. */
export function openBase(store: Store, base: string | undefined): Base {
  let bytes: Buffer | undefined;
  function load(): Buffer {
    if (base === undefined) return Buffer.alloc(0);
    const last = lists.get(store);
    bytes ??= last?.base === base ? last.bytes : readFileSync(listOf(store, base));
    if (last?.base !== base) lists.set(store, { base, bytes });
    return bytes;
  }
  return {
    at(name) {
      const list = load();
      for (let low = 0, high = list.length; low < high; ) {
        const middle = (low + high) >> 1;
        const start = middle === 0 ? 0 : list.lastIndexOf(0, middle - 1) + 1;
        const end = list.indexOf(0, start);
        if (end < 0) break;
        const [found, json] = split(list.toString("latin1", start, end));
        if (found === name) return JSON.parse(json);
        if (found < name) low = end + 1;
        else high = start;
      }
      return null;
    },
    all() {
      const records = load().toString("latin1").split("\0").slice(0, -1).map(split);
      return new Map(records.map(([name, json]) => [name, JSON.parse(json)]));
    },
  };
}

/** Whether git can be left to watch this entry. It refuses a link named `.gitmodules`. */
export function isSettled(name: string, entry: Entry, now: number): boolean {
  if (entry?.kind === "omitted" || (entry?.kind === "link" && /(?:^|\/)\.gitmodules(?:\/|$)/i.test(name))) return false;
  return !isKept(entry) || (!entry.fresh && now - readStamp(entry.stamp).lastChange > SETTLED_MS);
}

/** Makes a new base of an old one and the settled part of what differs from it, and returns the rest. */
export async function rebase(
  store: Store,
  old: string | undefined,
  recent: Entries,
): Promise<{ base: string; recent: Entries }> {
  const now = Date.now();
  const base = randomUUID();
  const index = indexOf(store, base);
  const entries = openBase(store, old).all();
  const rest: Entries = new Map();
  const added: string[] = [];
  const removed: string[] = [];
  const folders = [...entries.values(), ...recent.values()].filter((entry) => entry?.kind === "folder");
  const watchesFolders = folders.length <= MOST_WATCHED_FOLDERS;
  for (const [name, entry] of recent) {
    if (isKept(entries.get(name))) removed.push(name);
    entries.delete(name);
    if (!isSettled(name, entry, now) || (watchesFolders && entry?.kind === "folder")) rest.set(name, entry);
    else if (entry) entries.set(name, entry);
    if (isKept(entries.get(name))) added.push(name);
  }
  const update = (flags: string[], names: string[]): Promise<Buffer> =>
    store.git(["-C", store.project, "update-index", "--force-write-index", ...flags, "-z", "--stdin"], {
      env: { GIT_INDEX_FILE: index, GIT_WORK_TREE: store.project },
      input: [Buffer.from(names.map((name) => `${name}\0`).join(""), "latin1")],
    });
  try {
    if (old) copyFileSync(indexOf(store, old), index);
    if (removed.length > 0) await update(["--force-remove"], removed);
    await update(["--add", "--remove", "--replace", "--info-only"], added.sort());
    // Git may have seen a later state than the one that was kept. Such a file has to be looked at again.
    for (const name of added) {
      const entry = entries.get(name);
      const stats = statAt(store.project, name);
      if (isKept(entry) && (typeof stats !== "object" || stampOf(stats) !== entry.stamp)) rest.set(name, entry);
    }
    const records = [...entries.keys()].sort().map((name) => `${name}\t${JSON.stringify(entries.get(name))}\0`);
    writeAtomic.sync(listOf(store, base), Buffer.from(records.join(""), "latin1"), { mode: 0o600 });
  } catch (error) {
    rmSync(index, { force: true });
    throw error;
  }
  return { base, recent: rest };
}
