import { existsSync, realpathSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { EffectContext, identifyShell, Shell } from "@gatehouse/bash-ast";

/** Folders that belong to the system, even when the project is `/`. */
const SYSTEM_FOLDER =
  /^(?:(?:\/usr(?:\/local)?|\/opt\/homebrew)?\/bin$|\/nix\/store\/|\/(?:usr\/local|opt\/homebrew)\/Cellar\/)/;
const UNKNOWN: Shell = { name: "unknown" };

export type Shells = Required<Pick<EffectContext, "shell" | "nestedBash">>;

/** Finds out which of the `candidates` runs the host's commands. A shell that lies in the project is never run to ask it. */
export function findShells(
  candidates: readonly string[],
  project: string,
  searchPath: string,
  identify: typeof identifyShell,
): Shells {
  const roots = [project, ...(existsSync(project) ? [realpathSync(project)] : [])];
  const isInside = (root: string, path: string): boolean => {
    const below = relative(root, path);
    return below.split(sep)[0] !== ".." && !isAbsolute(below);
  };
  const isTrusted = (path: string): boolean =>
    SYSTEM_FOLDER.test(dirname(path)) || !roots.some((root) => isInside(root, path));
  const locate = (name: string): string | undefined => {
    const places = /[/\\]/.test(name) ? [name] : searchPath.split(delimiter).map((folder) => join(folder, name));
    return places.map((place) => resolve(project, place)).find((place) => existsSync(place));
  };
  const shellAt = (path: string | undefined): Shell => (path === undefined ? UNKNOWN : identify(path, isTrusted));
  const own = candidates.map(locate).find(Boolean);
  const shell = shellAt(own);
  return {
    shell,
    nestedBash(name) {
      if (name === own) return shell;
      // A command may name any file, so only the system's own is asked.
      if (name !== "bash" && !/^(?:\/usr(?:\/local)?|\/opt\/homebrew)?\/bin\/bash$/.test(name)) return UNKNOWN;
      const path = name === "bash" && process.platform === "win32" ? own : locate(name);
      return shellAt(path);
    },
  };
}
