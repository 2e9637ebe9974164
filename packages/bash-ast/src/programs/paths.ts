import type { PathSet, Probe, TreeFilter } from "../effects.ts";
import { baseName, joinPath, trimSlashes, UNKNOWN_PATHS } from "../paths.ts";

const DEVICE = /^\/dev\/(?:null|zero|tty|u?random|std(?:in|out|err)|fd\/\d+)$/;

export function isDevice(path: string): boolean {
  return DEVICE.test(path);
}

export function isUrl(text: string): boolean {
  return /^[a-z][a-z\d+.-]+:\/\//i.test(text);
}

export function folderName(path: string): string {
  const trimmed = trimSlashes(path);
  const slash = trimmed.lastIndexOf("/");
  return slash < 0 ? "." : trimSlashes(trimmed.slice(0, slash + 1));
}

/** Whether every kind of glob matcher reads this name pattern alike, so that it may narrow a walk. */
export function isPlainGlob(pattern: string): boolean {
  return pattern !== "" && !/[\\{}()!|/[\]]/.test(pattern.replace(/\[\w{1,20}\]/g, "?"));
}

export function pathSet(path: string | undefined): PathSet {
  return path === undefined ? UNKNOWN_PATHS : { kind: "path", path };
}

export function tree(root: PathSet, filter: TreeFilter = {}): PathSet {
  if (root.kind === "unknown" || (root.kind === "tree" && root.filter.only === "files")) return root;
  return { kind: "tree", root, filter };
}

/** Whether the last component of `path` is a symbolic link. */
export function isLink(path: string, probe: Probe | undefined): boolean {
  const name = baseName(path);
  if (!probe || path.endsWith("/") || name === "." || name === "..") return false;
  return probe.resolve(path) !== joinPath(probe.resolve(folderName(path)), name);
}

/** The single paths in a set, if they can be listed without a walk. */
export function listPaths(paths: PathSet, probe: Probe | undefined): readonly string[] | undefined {
  if (paths.kind === "path") return [paths.path];
  const matches = paths.kind === "glob" ? probe?.glob(paths) : undefined;
  return matches?.length ? matches : undefined;
}
