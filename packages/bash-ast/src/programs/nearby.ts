import { joinPath } from "../paths.ts";
import { folderName } from "./paths.ts";
import type { Use } from "./use.ts";

/** Whether a relative path exists in the working folder or one above it, where tools look for a project's files. */
export function existsNearby(use: Use, path: string): boolean {
  const { probe } = use.context;
  for (let folder = use.cwd; probe && folder?.includes("/"); folder = folderName(folder)) {
    if (probe.kind(joinPath(folder, path))) return true;
    if (folder === folderName(folder)) break;
  }
  return false;
}
