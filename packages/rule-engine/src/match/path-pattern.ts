import { posix } from "node:path";
import type { PolicyPaths, Rule } from "../types.ts";
import { encode, ONE, STAR } from "./glob.ts";

export interface PathPattern {
  /** Encoded, folded and with the home folder expanded. */
  encoded: string;
  /** It was written from `./`, so it meets only a relative text. */
  inProject: boolean;
  /** For an absolute pattern: its deepest literal folder, not folded, and the rest from the slash on. */
  anchor?: { folder: string; rest: string };
}

/** Windows compares paths without regard to case and separators. */
export function fold(path: string, { flavor }: PolicyPaths): string {
  return flavor === "win32" ? path.replaceAll("\\", "/").toLowerCase() : path;
}

export function isAbsolute(path: string, { flavor }: PolicyPaths): boolean {
  return path.startsWith("/") || (flavor === "win32" && /^[a-z]:\//i.test(path));
}

export function withoutFinalSlash(path: string): string {
  return path.endsWith("/") ? path.slice(0, -1) : path;
}

/** With `root`, a relative pattern starts there and not in the working folder. */
export function readPathPattern(pattern: string, paths: PolicyPaths, root?: string): PathPattern {
  const slashed = (text: string): string => (paths.flavor === "win32" ? text.replaceAll("\\", "/") : text);
  let text = slashed(encode(pattern)).replace(/^(?:~|\$HOME|\$\{HOME\})(?=\/|$)/, () =>
    withoutFinalSlash(slashed(paths.home)),
  );
  if (paths.flavor === "win32") text = text.replace(/^\/([a-z])(?=\/)/i, "$1:");
  if (root !== undefined && !text.startsWith(STAR) && !isAbsolute(text, paths))
    text = withoutFinalSlash(slashed(root)) + (text === "." ? "" : `/${text}`);
  const inProject = text.startsWith("./");
  const wildcard = text.replaceAll(ONE, STAR).indexOf(STAR);
  const cut = text.lastIndexOf("/", wildcard < 0 ? text.length : wildcard);
  if (cut < 0) return { encoded: fold(text, paths), inProject };

  const share = paths.flavor === "win32" && text.startsWith("//") ? "/" : "";
  const start = text.slice(0, cut + 1);
  const folder = share + withoutFinalSlash(/(?:^|\/)\.\.?\/|\/\//.test(start) ? posix.normalize(start) : start);
  const rest = fold(text.slice(cut), paths);
  if (folder === ".") return { encoded: rest.slice(1), inProject: true };
  const encoded = fold(folder, paths) + rest;
  const hasFolder = isAbsolute(folder, paths);
  return hasFolder ? { encoded, inProject, anchor: { folder, rest } } : { encoded, inProject };
}

/** Each `**` folder doubles the patterns, so only the first few may also stand for no folder. */
const MAX_OPTIONAL_FOLDERS = 4;

/** The patterns that one stands for: `**` between two slashes is any folders, or none. */
export function withOptionalFolders(pattern: string): string[] {
  const [first = "", ...rest] = pattern.split(/(?<=[\\/])\*\*[\\/]/);
  return rest.reduce(
    (heads, part, i) =>
      heads.flatMap((head) => [`${head}*/${part}`, ...(i < MAX_OPTIONAL_FOLDERS ? [head + part] : [])]),
    [first],
  );
}

/** The file that an absolute pattern names, or the deepest folder that holds all that it matches. */
export function placeOf({ pattern, root }: Pick<Rule, "pattern" | "root">, paths: PolicyPaths): string | undefined {
  const { anchor } = readPathPattern(pattern, paths, root);
  if (!anchor) return undefined;
  return anchor.rest.includes(STAR) || anchor.rest.includes(ONE) ? anchor.folder : anchor.folder + anchor.rest;
}
