import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { type GitRun, runGit } from "./git/run.ts";

/** What is at a path, without following a link there. */
export type EntryKind = "file" | "folder" | "link" | "other";

/** A name in a folder. Node's `Dirent` is one. */
export interface DiskEntry {
  name: string;
  isDirectory(): boolean;
  isSymbolicLink(): boolean;
}

/** All that a normalizer asks of the machine. Paths are absolute and native. Nothing throws: a failure is undefined. */
export interface Disk {
  /** Names are stored just as they are asked for, so only a link can make a real path differ. */
  readonly exactNames?: boolean;
  entryKind(path: string): EntryKind | undefined;
  /**
   * The path of something that exists, with links resolved and names cased as they are stored.
   * `isExpected` says that it is nearly always there, and changes no result.
   */
  realPath(path: string, isExpected?: boolean): string | undefined;
  readLink(path: string): string | undefined;
  list(folder: string): readonly DiskEntry[] | undefined;
  /** The text of a small regular file. */
  readText(path: string): string | undefined;
  /** A text that differs after any change to a small regular file. Undefined while the next change might not show. */
  stamp?(path: string): string | undefined;
  /** Runs git. Without it, git never answers. */
  git?: GitRun;
}

const MAX_FILE_BYTES = 1 << 20;
const IF_PRESENT = { throwIfNoEntry: false } as const;

function orUndefined<T>(read: (path: string) => T): (path: string) => T | undefined {
  return (path) => {
    try {
      return read(path);
    } catch {
      return undefined;
    }
  };
}

const realPath = orUndefined((path) => realpathSync.native(path));

/** File times advance in ticks, within which a second change leaves the same time. Some disks count seconds. */
const tickOf = (time: number): number => (time % 1000 === 0 ? 2500 : 20);

/** This machine's disk. A missing file, the usual failure, is found without an exception, which is slow. */
export const realDisk: Disk = {
  exactNames: process.platform === "linux",
  entryKind: orUndefined((path) => {
    const stats = lstatSync(path, IF_PRESENT);
    if (!stats) return undefined;
    if (stats.isFile()) return "file";
    if (stats.isDirectory()) return "folder";
    return stats.isSymbolicLink() ? "link" : "other";
  }),
  realPath: (path, isExpected) => (isExpected || existsSync(path) ? realPath(path) : undefined),
  readLink: orUndefined((path) => readlinkSync(path)),
  list: orUndefined((folder) => readdirSync(folder, { withFileTypes: true })),
  readText: orUndefined((path) => {
    // Opening a named pipe would wait forever.
    const stats = statSync(path, IF_PRESENT);
    return stats?.isFile() && stats.size <= MAX_FILE_BYTES ? readFileSync(path, "utf8") : undefined;
  }),
  stamp: orUndefined((path) => {
    const stats = statSync(path, IF_PRESENT);
    if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) return undefined;
    const { dev, ino, size, ctimeMs } = stats;
    return Date.now() - ctimeMs > tickOf(ctimeMs) ? `${dev} ${ino} ${size} ${ctimeMs}` : undefined;
  }),
  git: runGit,
};
