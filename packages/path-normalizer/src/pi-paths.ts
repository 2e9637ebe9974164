import { posix, win32 } from "node:path";
import { fileURLToPath } from "node:url";
import { fromGitBash } from "./syntax.ts";
import type { Flavor } from "./types.ts";

/** What a tool's relative path and `~` start from. */
export interface PathBase {
  cwd: string;
  home: string;
  flavor: Flavor;
}

/** The absolute paths that one release of Pi may take a tool's `path` for. */
export interface PiPaths {
  /** What `write` creates, and what the other tools try first. */
  written: string;
  /** What they try next, in order. */
  retries: string[];
}

const UNICODE_SPACES = /[\u00A0\u2000-\u200A\u202F\u205F\u3000]/g;

/** Unlike the kernel, Pi drops `..` before it follows links. */
function place(spelled: string, { cwd, home, flavor }: PathBase): string {
  const windows = flavor === "win32";
  const { join, resolve } = windows ? win32 : posix;
  let path = windows && !spelled.includes("\\") ? fromGitBash(spelled) : spelled;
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

/** The text, then the ways that macOS spells a screenshot's name. */
function macSpellings(text: string): string[] {
  const curled = (straight: string): string => straight.replaceAll("'", "\u2019");
  const decomposed = text.normalize("NFD");
  return [text, text.replace(/ (?=[AP]M\.)/gi, "\u202F"), decomposed, curled(text), curled(decomposed)];
}

const others = (written: string, paths: readonly string[]): string[] => [...new Set([written, ...paths])].slice(1);

/** Since 1.11 Pi takes a path as it is written, and varies only what was typed. */
export function piPaths(spelled: string, base: PathBase): PiPaths {
  const written = place(spelled, base);
  const typed = spelled.startsWith("file://") ? written : spelled;
  const spellings = others(typed, [typed, typed.replace(UNICODE_SPACES, " ")].flatMap(macSpellings));
  const retries = spellings.map((text) => place(text, base));
  return { written, retries: others(written, retries) };
}

/** Up to 1.10 Pi drops a leading `@`, makes Unicode spaces plain, and varies the whole path. */
export function olderPiPaths(spelled: string, base: PathBase): PiPaths {
  const written = place(spelled.replace(UNICODE_SPACES, " ").replace(/^@/, ""), base);
  return { written, retries: others(written, macSpellings(written)) };
}
