import { sep } from "node:path";
import { withTilde } from "@gatehouse/runtime";

/** Relative inside the folder `cwd`, otherwise from the home folder or the root. */
export function displayPath(path: string, { cwd, home }: { cwd: string; home: string }): string {
  if (path === cwd) return ".";
  return path.startsWith(cwd + sep) ? path.slice(cwd.length + 1) : withTilde(path, home);
}
