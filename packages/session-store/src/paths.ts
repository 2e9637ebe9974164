import { type PlatformPath, posix, win32 } from "node:path";
import type { ApprovalPaths } from "./types.ts";

export type Flavor = ApprovalPaths["flavor"];

export function pathApi(flavor: Flavor): PlatformPath {
  return flavor === "win32" ? win32 : posix;
}

/** On Windows, Git Bash's `/c/x` is `C:/x`. */
export function fromShell(path: string, flavor: Flavor): string {
  if (flavor === "posix") return path;
  return path.replace(/^\/(?:mnt\/|cygdrive\/)?([a-z])(?:\/|$)/i, (_, drive) => `${drive.toUpperCase()}:/`);
}

export function samePath(a: string, b: string, flavor: Flavor): boolean {
  return a === b || (flavor === "win32" && a.length === b.length && windowsKey(a) === windowsKey(b));
}

function windowsKey(path: string): string {
  return path.replaceAll("/", "\\").toLowerCase();
}

export function isSeparator(character: string | undefined, flavor: Flavor): boolean {
  return character === "/" || (character === "\\" && flavor === "win32");
}

/** The rest of a normalized `path` below `folder`: empty for the folder itself, and undefined outside it. */
export function below(folder: string, path: string, flavor: Flavor): string | undefined {
  const { length } = folder;
  const whole = path.length === length || isSeparator(folder[length - 1], flavor);
  if (!whole && !isSeparator(path[length], flavor)) return undefined;
  return samePath(folder, path.slice(0, length), flavor) ? path.slice(whole ? length : length + 1) : undefined;
}

/** The folder with one separator at its end. */
export function withSeparator(folder: string, flavor: Flavor): string {
  if (isSeparator(folder.at(-1), flavor)) return folder;
  return folder + pathApi(flavor).sep;
}
