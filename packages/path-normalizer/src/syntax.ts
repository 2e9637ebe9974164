import { posix, win32 } from "node:path";
import type { Flavor } from "./types.ts";

/** How one flavour spells paths. Nothing here looks at the disk. */
export interface Syntax {
  flavor: Flavor;
  separator: string;
  /** The absolute path with no `.`, `..` or spare separator. A relative one starts from `base`. */
  normalize(path: string, base: string): string;
  /** The start of an absolute path, with its separator: `/`, `C:\`, `\\host\share\`. */
  root(path: string): string;
  /** Equal for two spellings of one normalized path. */
  key(path: string): string;
  withSlashes(path: string): string;
}

const UNTIDY = /\/\.{0,2}(?:\/|$)/;

const posixSyntax: Syntax = {
  flavor: "posix",
  separator: "/",
  normalize: (path, base) => (path[0] === "/" && !UNTIDY.test(path) ? path : posix.resolve(base, path)),
  root: () => "/",
  key: (path) => path,
  withSlashes: (path) => path,
};

const windowsSyntax: Syntax = {
  flavor: "win32",
  separator: "\\",
  normalize(path, base) {
    const absolute = win32.resolve(withoutDevicePrefix(base), withoutDevicePrefix(fromGitBash(path)));
    const { root } = win32.parse(absolute);
    const names = absolute.slice(root.length).split("\\").map(storedName).filter(Boolean);
    return (root[1] === ":" ? root.toUpperCase() : root) + names.join("\\");
  },
  root: (path) => win32.parse(path).root,
  key: (path) => path.replaceAll("/", "\\").toLowerCase(),
  withSlashes: (path) => path.replaceAll("\\", "/"),
};

export function syntaxOf(flavor: Flavor = process.platform === "win32" ? "win32" : "posix"): Syntax {
  return flavor === "win32" ? windowsSyntax : posixSyntax;
}

/** `\\?\C:\x` is `C:\x`, and `\\?\UNC\host\share` is `\\host\share`. */
function withoutDevicePrefix(path: string): string {
  return path.replace(/^[\\/]{2}[?.][\\/](?:(?=[a-z]:)|(UNC[\\/]))/i, (_, unc) => (unc ? "\\\\" : ""));
}

/** Windows drops a name's trailing dots and spaces, and `name:stream` is a part of the file `name`. */
function storedName(name: string): string {
  const colon = name.indexOf(":");
  let end = colon < 0 ? name.length : colon;
  while (name[end - 1] === "." || name[end - 1] === " ") end--;
  return name.slice(0, end);
}

/** `/c/x`, `/mnt/c/x` and `/cygdrive/c/x` are `C:/x`. Any other path comes back as it is. */
export function fromGitBash(path: string): string {
  return path.replace(/^\/(?:mnt\/|cygdrive\/)?([a-z])(?:\/|$)/i, (_, drive) => `${drive.toUpperCase()}:/`);
}

export function toGitBash(path: string): string {
  return withoutDevicePrefix(path)
    .replaceAll("\\", "/")
    .replace(/^([a-z]):(?:\/$)?/i, (_, drive) => `/${drive.toLowerCase()}`);
}

/** A folder's path, ready for a name to be added. */
export function asPrefix(folder: string, { separator }: Syntax): string {
  return folder.endsWith(separator) ? folder : folder + separator;
}

/** The parent of a normalized path. A root is its own parent. */
export function parentOf(path: string, syntax: Syntax): string {
  return path.slice(0, Math.max(path.lastIndexOf(syntax.separator), syntax.root(path).length));
}

/** The rest of a normalized `path` below `folder`: empty for the folder itself, and undefined outside it. */
export function below(folder: string, path: string, syntax: Syntax): string | undefined {
  if (syntax.key(path.slice(0, folder.length)) !== syntax.key(folder)) return undefined;
  if (path.length === folder.length || folder.endsWith(syntax.separator)) return path.slice(folder.length);
  return path[folder.length] === syntax.separator ? path.slice(folder.length + 1) : undefined;
}
