// Looks at the disk to turn one command's plan into mounts.
import { dirname } from "node:path";
import { ancestors, follow, isWithin, type Link, look } from "../paths.ts";
import type { Plan, PlanPath, Site } from "../types.ts";
import { type Aftercare, keepLink, keepMissing, lendFile } from "./aftercare.ts";
import type { BaseLayout } from "./caches.ts";
import { readSystemFile } from "./diagnose.ts";
import { shareTemp } from "./host-temp.ts";
import { arrange, type Mount } from "./mounts.ts";
import type { Placeholders } from "./placeholders.ts";

export interface Layout {
  mounts: Mount[];
  links: Link[];
  aftercare: Aftercare[];
}

export interface Grounds {
  site: Site;
  base: BaseLayout;
  placeholders: Placeholders;
}

/** The deepest mount that holds a path. */
function holder(mounts: readonly Mount[], path: string): Mount | undefined {
  let found: Mount | undefined;
  for (const mount of mounts)
    if (isWithin(path, mount.path) && mount.path.length >= (found?.path.length ?? 0)) found = mount;
  return found;
}

/** A socket takes connections even on a read-only mount. The kernel lists those that the host listens on. */
function hostSockets(): Mount[] {
  const paths = new Set(readSystemFile("/proc/net/unix").match(/(?<= )\/.*/g));
  return [...paths].flatMap((path): Mount[] => {
    const { real, stats } = follow(path);
    return stats?.isSocket() ? [{ path: real, access: "hidden", isFolder: false, movable: true }] : [];
  });
}

function addPath(entry: PlanPath, writable: readonly string[], layout: Layout, grounds: Grounds): void {
  const { access, ifMissing, movable = false } = entry;
  const shared = access === "write" && dirname(entry.path) === "/tmp" && shareTemp(entry.path, grounds.site);
  if (shared) return void layout.aftercare.push(shared);

  const { real: path, links, stats } = follow(entry.path);
  const isWritable = (place: string): boolean => writable.some((folder) => isWithin(dirname(place), folder));
  const loose = links.filter((link) => isWritable(link.path));
  if (access !== "write") layout.aftercare.push(...loose.map(keepLink));
  // An earlier command may have aimed such a link, so it can only take access away.
  if (loose.length > 0 && access !== "hidden" && !(access === "read" && isWritable(path))) return;
  layout.links.push(...links);

  const reserved = ifMissing === "reserve" && isWritable(path) && grounds.placeholders.reserve(path);
  if (reserved)
    layout.mounts.push({ path: reserved, access: "read", isFolder: true, source: grounds.placeholders.cover });
  else if (stats) layout.mounts.push({ path, access, isFolder: stats.isDirectory(), movable });
  else if (ifMissing === "create" && !isWritable(path) && look(dirname(path))) {
    layout.aftercare.push(lendFile(path));
    layout.mounts.push({ path, access, isFolder: false });
  } else if (ifMissing !== undefined && ifMissing !== "create" && isWritable(path))
    layout.aftercare.push(keepMissing(path));
}

/** Writing beside the home folder's or /tmp's mounts must fail, not land in the session's temp folder. */
function frames(paths: readonly string[], home: string): Mount[] {
  const inTemp = paths.flatMap((path) => ancestors(path).filter((folder) => dirname(folder) === "/tmp"));
  return [...new Set([home, ...inTemp])].map((path) => ({ path, access: "frame", isFolder: true }));
}

export function layOut(plan: Plan, grounds: Grounds): Layout {
  const { site, base } = grounds;
  const own: Layout = { mounts: [], links: [], aftercare: [] };
  const writable = plan.paths.filter(({ access }) => access === "write").map(({ path }) => follow(path).real);
  for (const entry of plan.paths) addPath(entry, writable, own, grounds);

  // The plan overrules the base, but a cache still takes writes in a folder that the plan lets be read.
  const kept = base.mounts.filter((mount) => {
    const outer = holder(own.mounts, mount.path);
    if (!outer) return true;
    if (mount.access === "hidden") return outer.path !== mount.path;
    return outer.access === "read" && mount.source !== undefined && look(mount.path) !== undefined;
  });
  const sockets = hostSockets().filter(({ path }) => {
    const outer = holder([...kept, ...own.mounts], path);
    return outer !== undefined && outer.source === undefined;
  });
  const links = [...base.links, ...own.links];
  const temp = (path: string): Mount => ({ path, access: "write", isFolder: true, source: site.tempDir });
  const isShown = (path: string): boolean => holder(own.mounts, path) !== undefined;
  const named = [...kept, ...own.mounts, ...links].map(({ path }) => path);
  const mounts = arrange([
    temp("/tmp"),
    ...frames([...named, site.tempDir], follow(site.home).real),
    ...sockets,
    ...own.mounts,
    ...kept,
    // The session's own files say what the next command's walls are.
    ...(isShown(site.stateDir) ? [{ path: site.stateDir, access: "hidden", isFolder: true } satisfies Mount] : []),
    temp(site.tempDir),
  ]);
  return { mounts, links, aftercare: own.aftercare };
}
