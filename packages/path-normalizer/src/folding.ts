import type { Context } from "./context.ts";
import { asPrefix, parentOf } from "./syntax.ts";

/** What a disk takes for one name: either Unicode form, or either form and any letter case. */
export type Folding = "form" | "case";

/** No kernel opens a longer path. */
const MAX_PATH = 4096;

const hasCase = (name: string): boolean => otherCase(name) !== name;

/** Disks differ over the rarer letters, so only an ASCII one is changed. */
function otherCase(name: string): string {
  return name.replace(/[a-z]/i, (letter) => (letter < "a" ? letter.toLowerCase() : letter.toUpperCase()));
}

function otherForm(name: string): string {
  return name === name.normalize("NFC") ? name.normalize("NFD") : name.normalize("NFC");
}

/**
 * Asks the disk, folder by folder, since a mount or a flag on one folder changes the answer. A folder folds if it
 * opens two spellings of a name and does not list both. Nothing is written.
 */
export function createFoldingProbe({ disk, resolver, syntax }: Context): (path: string) => Folding | undefined {
  const byFolder = new Map<string, boolean>();
  const namesIn = (folder: string): string[] => disk.list(folder)?.map(({ name }) => name) ?? [];
  const exists = (folder: string, name: string): boolean =>
    resolver.entryKind(asPrefix(folder, syntax) + name) !== undefined;

  function opensAlike(folder: string, name: string, other: string): boolean {
    if (!exists(folder, other)) return false;
    return namesIn(folder).filter((listed) => listed === name || listed === other).length < 2;
  }

  function foldsCase(path: string): boolean {
    const folder = parentOf(path, syntax);
    const name = path.slice(asPrefix(folder, syntax).length);
    if (folder === path) return false;
    if (!hasCase(name) && !/\P{ASCII}/u.test(name)) return foldsCase(folder);
    let folds = byFolder.get(folder);
    if (folds === undefined) {
      const sample = hasCase(name) && exists(folder, name) ? name : namesIn(folder).find(hasCase);
      // An empty or missing folder is like the one that it is in.
      folds = sample === undefined ? foldsCase(folder) : opensAlike(folder, sample, otherCase(sample));
      byFolder.set(folder, folds);
    }
    return folds;
  }

  function foldsForm(path: string): boolean {
    const folder = parentOf(path, syntax);
    const name = path.slice(asPrefix(folder, syntax).length);
    if (otherForm(name) !== name && exists(folder, name)) return opensAlike(folder, name, otherForm(name));
    return folder !== path && foldsForm(folder);
  }

  return (path) => {
    if (path.length > MAX_PATH) return undefined;
    if (foldsCase(path)) return "case";
    return /\P{ASCII}/u.test(path) && foldsForm(path) ? "form" : undefined;
  };
}
