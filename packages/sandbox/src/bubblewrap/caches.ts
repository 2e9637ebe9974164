import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { follow, type Link } from "../paths.ts";
import type { Site } from "../types.ts";
import type { Mount } from "./mounts.ts";

export interface BaseLayout {
  mounts: Mount[];
  links: Link[];
  /** The keeper mounts each overlay once, so that commands can share it. */
  overlays: string[];
}

/** The session's base paths as mounts. */
export function layOutBase(site: Site, canOverlay: boolean): BaseLayout {
  const layout: BaseLayout = { mounts: [], links: [], overlays: [] };
  for (const [index, entry] of site.base.entries()) {
    const { real: path, links, stats } = follow(entry.path);
    const own = (name: string): string => {
      const folder = join(site.stateDir, "caches", `${index}-${name}`);
      mkdirSync(folder, { recursive: true });
      return folder;
    };
    const access = entry.access === "cache" && !canOverlay ? entry.otherwise : entry.access;
    if (access === "read" || access === "hidden") {
      if (stats) layout.mounts.push({ path, access, isFolder: stats.isDirectory() });
    } else if (!stats || stats.isDirectory()) {
      const source = own("view");
      if (access === "cache" && stats)
        layout.overlays.push("--overlay-src", path, "--overlay", own("changes"), own("work"), source);
      layout.mounts.push({ path, access: "write", isFolder: true, source });
    }
    layout.links.push(...links);
  }
  return layout;
}
