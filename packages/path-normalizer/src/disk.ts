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
  /** The path of something that exists, with links resolved and names cased as they are stored. */
  realPath(path: string): string | undefined;
  readLink(path: string): string | undefined;
  list(folder: string): readonly DiskEntry[] | undefined;
  /** The text of a small regular file. */
  readText(path: string): string | undefined;
  /** Runs git. Without it, git never answers. */
  git?: GitRun;
}

const MAX_TEXT_BYTES = 1 << 20;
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
  realPath: orUndefined((path) => (existsSync(path) ? realpathSync.native(path) : undefined)),
  readLink: orUndefined((path) => readlinkSync(path)),
  list: orUndefined((folder) => readdirSync(folder, { withFileTypes: true })),
  readText: orUndefined((path) => {
    // Opening a named pipe would wait forever.
    const stats = statSync(path, IF_PRESENT);
    return stats?.isFile() && stats.size <= MAX_TEXT_BYTES ? readFileSync(path, "utf8") : undefined;
  }),
  git: runGit,
};
