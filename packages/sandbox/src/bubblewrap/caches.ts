// bubblewrap reads the whole mount table again for each mount that it makes, so the base makes do with few.
import { accessSync, constants, mkdirSync } from "node:fs";
import { join } from "node:path";
import { follow, isWithin, type Link } from "../paths.ts";
import type { Site } from "../types.ts";
import type { Mount } from "./mounts.ts";

export interface BaseLayout {
  mounts: Mount[];
  links: Link[];
  /** The keeper mounts each overlay once, so that commands can share it. */
  overlays: string[];
}

function made(folder: string): string {
  mkdirSync(folder, { recursive: true });
  return folder;
}

function canOpen(path: string): boolean {
  return [constants.R_OK, constants.X_OK].some((mode) => {
    try {
      accessSync(path, mode);
      return true;
    } catch {
      return false;
    }
  });
}

/** The session's base paths as mounts. */
export function layOutBase(site: Site, canOverlay: boolean): BaseLayout {
  // Commands can rearrange this folder, so nothing in it is ever the source of a mount.
  const unused = made(join(site.stateDir, "unused-caches"));
  const layout: BaseLayout = {
    mounts: [{ path: unused, access: "write", isFolder: true, source: unused }],
    links: [],
    overlays: [],
  };
  /** The caches that start empty. */
  const empty: string[] = [];
  const entries = site.base.map((entry) => ({ entry, ...follow(entry.path) }));
  for (const [index, { entry, real: path, links, stats }] of entries
    .sort((a, b) => a.real.length - b.real.length)
    .entries()) {
    const own = (name: string): string => made(join(site.stateDir, "caches", `${index}-${name}`));
    const access = entry.access === "cache" && !canOverlay ? entry.otherwise : entry.access;
    layout.links.push(...links);
    if (access === "read" || access === "hidden") {
      if (stats && canOpen(path)) layout.mounts.push({ path, access, isFolder: stats.isDirectory() });
    } else if (!stats) {
      // The user has no such cache, so a link will do, unless it lies in an empty one.
      if (empty.some((cache) => isWithin(path, cache))) continue;
      empty.push(path);
      layout.links.push({ path, target: made(join(unused, `${index}`)) });
    } else if (stats.isDirectory()) {
      const source = own("view");
      if (access === "cache")
        layout.overlays.push("--overlay-src", path, "--overlay", own("changes"), own("work"), source);
      else empty.push(path);
      layout.mounts.push({ path, access: "write", isFolder: true, source });
    }
  }
  return layout;
}
