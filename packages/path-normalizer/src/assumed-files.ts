import { basename, dirname, join, resolve } from "node:path";
import { type Disk, type DiskEntry, type EntryKind, realDisk } from "./disk.ts";

/**
 * This machine's disk as if these absolute paths were there too: empty files, or folders if they end in a slash.
 * Nothing is written, so git does not see them.
 */
export function diskWith(paths: readonly string[]): Disk {
  const kinds = new Map<string, EntryKind>();
  const real = (path: string): string =>
    realDisk.realPath(path) ?? (path === dirname(path) ? path : join(real(dirname(path)), basename(path)));
  for (const spelled of paths) {
    let kind: EntryKind = /[\\/]$/.test(spelled) ? "folder" : "file";
    for (let path = real(resolve(spelled)); path !== dirname(path) && !realDisk.entryKind(path); path = dirname(path)) {
      if (kinds.get(path) !== "folder") kinds.set(path, kind);
      kind = "folder";
    }
  }
  const entriesIn = (folder: string): DiskEntry[] =>
    [...kinds]
      .filter(([path]) => dirname(path) === folder)
      .map(([path, kind]) => ({
        name: basename(path),
        isDirectory: () => kind === "folder",
        isSymbolicLink: () => false,
      }));
  return {
    ...realDisk,
    entryKind: (path) => realDisk.entryKind(path) ?? kinds.get(real(path)),
    realPath: (path) => realDisk.realPath(path) ?? (kinds.has(real(path)) ? real(path) : undefined),
    readText: (path) => realDisk.readText(path) ?? (kinds.get(real(path)) === "file" ? "" : undefined),
    list(folder) {
      const found = realDisk.list(folder) ?? (kinds.get(real(folder)) === "folder" ? [] : undefined);
      return found && [...found, ...entriesIn(real(folder))];
    },
  };
}
