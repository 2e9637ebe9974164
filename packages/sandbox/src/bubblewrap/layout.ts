// Looks at the disk to turn one command's plan into mounts.
import { mkdtempSync, readdirSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { ancestors, follow, isWithin, type Link, look, STATE_PREFIX } from "../paths.ts";
import type { Plan, PlanPath, Site } from "../types.ts";
import { type Aftercare, bringOut, keepLink, keepMissing, lendFile } from "./aftercare.ts";
import type { BaseLayout } from "./caches.ts";
import { readSystemFile } from "./diagnose.ts";
import { shareTemp } from "./host-temp.ts";
import { arrange, type Mount } from "./mounts.ts";
import { keepInert } from "./new-repository.ts";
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

/** A layout in the making, and the paths that can be placed only once the rest is known. */
interface Draft extends Layout {
  toList: string[];
  toCreate: string[];
}

/** The deepest mount that holds a path. */
function holder(mounts: readonly Mount[], path: string): Mount | undefined {
  let found: Mount | undefined;
  for (const mount of mounts)
    if (isWithin(path, mount.path) && mount.path.length >= (found?.path.length ?? 0)) found = mount;
  return found;
}

function isShown(mounts: readonly Mount[], path: string): boolean {
  const outer = holder(mounts, path);
  return outer !== undefined && outer.access !== "hidden" && outer.source === undefined;
}

const hiddenAt = (path: string): Mount => ({ path, access: "hidden", isFolder: look(path)?.isDirectory() ?? false });

/** A socket takes connections even on a read-only mount. The kernel lists the host's, by the paths that they were given. */
function hostSockets({ project }: Site): Mount[] {
  const listed = readSystemFile("/proc/net/unix").matchAll(/^\S+:(?: +\S+){6} ([^@\n].*)/gm);
  const paths = new Set([...listed].map(([, path = ""]) => resolve(project, path)));
  return [...paths].flatMap((path): Mount[] => {
    const { real, stats } = follow(path);
    return stats?.isSocket() ? [{ path: real, access: "hidden", isFolder: false, movable: true }] : [];
  });
}

function isUnused(folder: string): boolean {
  return look(folder)?.isDirectory() === true && readdirSync(folder).every((name) => name === ".git");
}

function addPath(entry: PlanPath, writable: readonly string[], draft: Draft, { site, placeholders }: Grounds): void {
  const { access, ifMissing, movable = false } = entry;
  const shared = access === "write" && dirname(entry.path) === "/tmp" && shareTemp(entry.path, site);
  if (shared) {
    draft.aftercare.push(shared);
    return;
  }

  const { real: path, links, stats } = follow(entry.path);
  // A session's own files say what its next command's walls are.
  if (path.startsWith(join(dirname(site.stateDir), STATE_PREFIX))) return;
  const isWritable = (place: string): boolean => writable.some((folder) => isWithin(dirname(place), folder));
  const loose = links.filter((link) => isWritable(link.path));
  if (access !== "write") draft.aftercare.push(...loose.map(keepLink));
  // An earlier command may have aimed such a link, so it can only take access away.
  if (loose.length > 0 && access !== "hidden" && !(access === "read" && isWritable(path))) return;
  draft.links.push(...links);

  const reserved =
    ifMissing === "reserve" && isWritable(path) && !isUnused(dirname(path)) && placeholders.reserve(path);
  if (reserved) draft.mounts.push({ path: reserved, access: "read", isFolder: true, source: placeholders.cover });
  else if (access === "list") draft.toList.push(path);
  else if (stats) draft.mounts.push({ path, access, isFolder: stats.isDirectory(), movable });
  else if (ifMissing === "create") draft.toCreate.push(path);
  else if (ifMissing === "inert-repository") draft.aftercare.push(keepInert(path, site));
  else if (ifMissing && isWritable(path)) draft.aftercare.push(keepMissing(path));
}

/** Writing beside the home folder's or /tmp's mounts must fail, not land in the session's temp folder. */
function frames(paths: readonly string[], home: string): Mount[] {
  const inTemp = paths.flatMap((path) => ancestors(path).filter((folder) => dirname(folder) === "/tmp"));
  return [...new Set([home, ...inTemp])].map((path) => ({ path, access: "frame", isFolder: true }));
}

function listing(folder: string): Mount[] {
  const entries = readdirSync(folder).map((name) => join(folder, name));
  const closed = entries.filter((path) => !look(path)?.isSymbolicLink() && !["/dev", "/proc", "/tmp"].includes(path));
  return [
    { path: folder, access: "frame", isFolder: true },
    ...closed.map((path) => ({ ...hiddenAt(path), isListed: true })),
  ];
}

/** Making a file takes a writable folder. The command gets a stand-in, from which only that file is brought out. */
function creations({ toCreate, aftercare }: Draft, mounts: readonly Mount[], site: Site): Mount[] {
  const added = new Map<string, Mount>();
  for (const path of toCreate) {
    const folder = ancestors(path).find(look) ?? "/";
    if (isShown(mounts, folder) || folder === "/") {
      if (holder(mounts, folder)?.access === "write" || folder !== dirname(path)) continue;
      aftercare.push(lendFile(path));
      added.set(path, { path, access: "write", isFolder: false });
    } else {
      const source = added.get(folder)?.source ?? mkdtempSync(join(site.stateDir, "stage-"));
      added.set(folder, { path: folder, access: "write", isFolder: true, source });
      aftercare.push(bringOut(join(source, relative(folder, path)), path));
    }
  }
  return [...added.values()];
}

function stateFolders({ stateDir }: Site): Mount[] {
  const folder = dirname(stateDir);
  return readdirSync(folder).flatMap((name) => (name.startsWith(STATE_PREFIX) ? hiddenAt(join(folder, name)) : []));
}

/** A link that was made in one of the session's own folders is still there for the next command. None hides a mount. */
function isYetToMake({ path }: Link, mounts: readonly Mount[]): boolean {
  if (mounts.some((mount) => isWithin(mount.path, path))) return false;
  const outer = holder(mounts, path);
  return outer?.source === undefined || !look(join(outer.source, relative(outer.path, path)));
}

/** The user's shell may have reached the project through a link, and tools keep that spelling in their files. */
function wayToProject({ env: { PWD }, project }: Site): string[] {
  return PWD && follow(PWD).real === project ? [PWD] : [];
}

export function layOut(plan: Plan, grounds: Grounds): Layout {
  const { site, base } = grounds;
  const own: Draft = { mounts: [], links: [], aftercare: [], toList: [], toCreate: [] };
  const writable = plan.paths.filter(({ access }) => access === "write").map(({ path }) => follow(path).real);
  for (const entry of plan.paths) addPath(entry, writable, own, grounds);

  // The plan overrules the base, but a cache still takes writes in a folder that the plan lets be read.
  const kept = base.mounts.filter((mount) => {
    const outer = holder(own.mounts, mount.path);
    if (!outer) return true;
    if (mount.access === "hidden") return outer.path !== mount.path;
    return !plan.hostCaches && outer.access === "read" && mount.source !== undefined && look(mount.path) !== undefined;
  });
  const named = [...own.mounts, ...kept];
  const listed = own.toList.filter((path) => look(path)?.isDirectory() && !isShown(named, path)).flatMap(listing);
  const created = creations(own, named, site);
  const spelled = [...wayToProject(site), ...(plan.links ?? [])];
  const links = [...base.links, ...own.links, ...spelled.flatMap((path) => follow(path).links)];
  const temp = (path: string): Mount => ({ path, access: "write", isFolder: true, source: site.tempDir });
  const everyPath = [...named, ...listed, ...created, ...links].map(({ path }) => path);
  const mounts = arrange([
    ...frames([...everyPath, site.tempDir], follow(site.home).real),
    ...listed,
    ...created,
    ...hostSockets(site).filter(({ path }) => isShown(named, path)),
    ...named,
    ...(isShown(named, site.stateDir) ? stateFolders(site) : []),
    ...(site.project === "/tmp" ? [] : [temp("/tmp")]),
    temp(site.tempDir),
  ]);
  return { mounts, links: links.filter((link) => isYetToMake(link, mounts)), aftercare: own.aftercare };
}
