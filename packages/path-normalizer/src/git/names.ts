/** What git names in one folder. */
export interface GitFolder {
  name: string;
  files: string[];
  /** By `indexKey`. */
  folders: Map<string, GitFolder>;
}

/** On macOS and Windows the index and the disk may spell one name in two ways. */
export function indexKey(name: string): string {
  return name.normalize().toLowerCase();
}

export function emptyFolder(name = ""): GitFolder {
  return { name, files: [], folders: new Map() };
}

/** Paths with forward slashes, as a tree. */
export function treeOf(paths: Iterable<string>): GitFolder {
  const top = emptyFolder();
  let last = { path: "", folder: top };
  for (const path of paths) {
    const cut = path.lastIndexOf("/") + 1;
    if (cut !== last.path.length || !path.startsWith(last.path)) {
      let folder = top;
      for (const name of path.slice(0, cut).split("/").slice(0, -1)) {
        const next = folder.folders.get(indexKey(name)) ?? emptyFolder(name);
        folder.folders.set(indexKey(name), next);
        folder = next;
      }
      last = { path: path.slice(0, cut), folder };
    }
    // A nested repository is listed as its folder, with a slash.
    if (cut < path.length) last.folder.files.push(path.slice(cut));
  }
  return top;
}

export function folderAt(top: GitFolder, names: readonly string[]): GitFolder {
  return names.reduce((folder, name) => folder.folders.get(indexKey(name)) ?? emptyFolder(name), top);
}
