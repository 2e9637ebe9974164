import { posix, win32 } from "node:path";
import { fileURLToPath } from "node:url";
import { fromGitBash } from "./syntax.ts";
import type { Flavor } from "./types.ts";

const UNICODE_SPACES = /[\u00A0\u2000-\u200A\u202F\u205F\u3000]/g;

/** The file that Pi's tools open for a `path` argument. Unlike the kernel, Pi drops `..` before it follows links. */
export function resolveToolPath(spelled: string, cwd: string, home: string, flavor: Flavor): string {
  const windows = flavor === "win32";
  const { join, resolve } = windows ? win32 : posix;
  let path = spelled.replace(UNICODE_SPACES, " ");
  if (path.startsWith("@")) path = path.slice(1);
  if (windows && !path.includes("\\")) path = fromGitBash(path);
  if (path === "~" || path.startsWith("~/") || (windows && path.startsWith("~\\"))) path = join(home, path.slice(2));
  else if (path.startsWith("file://")) path = fromFileUrl(path, windows);
  return resolve(cwd, path);
}

function fromFileUrl(url: string, windows: boolean): string {
  try {
    return fileURLToPath(url, { windows });
  } catch {
    // Pi's tool fails on this URL and opens nothing.
    return url;
  }
}

/** The other spellings that Pi's read tool tries for a missing file, in its order. They suit macOS screenshots. */
export function readRetries(path: string): string[] {
  const decomposed = path.normalize("NFD");
  return [
    path.replace(/ (?=[AP]M\.)/gi, "\u202F"),
    decomposed,
    path.replaceAll("'", "\u2019"),
    decomposed.replaceAll("'", "\u2019"),
  ].filter((retry) => retry !== path);
}
