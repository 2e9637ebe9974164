import { existsSync, realpathSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { readSmallFile } from "@gatehouse/session-store";

function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

/** It has its own copy of the repository's policy, even if it lies inside the main checkout. */
function isLinkedWorktree(folder: string): boolean {
  const link = readSmallFile(join(folder, ".git"));
  return typeof link === "string" && /[\\/]worktrees[\\/][^\\/]+$/.test(link.trim());
}

/**
 * The folders whose policy holds in `cwd`, from the root of the outermost repository down to `cwd` itself.
 * A repository that holds the home folder is not a project.
 */
export function policyFolders(cwd: string, home: string): string[] {
  const realHome = realPath(home) + sep;
  const passed: string[] = [];
  let count = 0;
  for (
    let folder = realPath(cwd);
    folder !== dirname(folder) && !realHome.startsWith(folder + sep);
    folder = dirname(folder)
  ) {
    passed.push(folder);
    if (!existsSync(join(folder, ".git"))) continue;
    count = passed.length;
    if (isLinkedWorktree(folder)) break;
  }
  return [...passed.slice(1, count).reverse(), cwd];
}
