// Inside, /tmp is the session's own folder. A name in /tmp that the plan lets be written is shared with the host, so
// that one tool can read what another wrote there. A mount would do for reading, but could not be removed or replaced.
import { linkSync, mkdirSync, readlinkSync, rmSync, symlinkSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { look } from "../paths.ts";
import type { Site } from "../types.ts";
import type { Aftercare } from "./aftercare.ts";
import { PUBLISHED } from "./keeper.ts";
import type { Mount } from "./mounts.ts";
import { removeIfEmpty } from "./placeholders.ts";

/** The host gets a link to what the session made. The keeper puts the thing itself there when the session ends. */
function publish(path: string, own: string, site: Site): void {
  const isLinked = look(path)?.isSymbolicLink() && readlinkSync(path) === own;
  const made = look(own);
  if (isLinked && !made) rmSync(path);
  if (look(path) || !(made?.isFile() || made?.isDirectory())) return;
  const ledger = join(site.stateDir, PUBLISHED);
  const entry = join(ledger, basename(path));
  mkdirSync(ledger, { recursive: true });
  if (!look(entry)) symlinkSync(path, entry);
  symlinkSync(own, path);
}

/** `path` is any path. */
export function publishHolder(path: string, site: Site): void {
  const top = /^\/tmp\/[^/]+/.exec(resolve(path))?.[0];
  if (top && look(join(site.tempDir, relative("/tmp", path)))) publish(top, join(site.tempDir, basename(top)), site);
}

/** The mount points that bubblewrap will make in the session's /tmp. Left there, they would pass for the real things. */
export function newMountPoints(mounts: readonly Mount[], site: Site): string[] {
  const inTemp = mounts.filter(({ path }) => dirname(path) === "/tmp");
  return inTemp.map(({ path }) => join(site.tempDir, basename(path))).filter((point) => !look(point));
}

/** Call it only while no confined process runs: removing a mount point lifts the mount in every sandbox. */
export function removeMountPoint(point: string): void {
  const stats = look(point);
  if (stats?.isDirectory()) removeIfEmpty(point);
  else if (stats?.size === 0) rmSync(point);
}

function borrow(path: string, own: string): boolean {
  try {
    if (look(own)?.ino === look(path)?.ino) return true;
    rmSync(own, { force: true });
    linkSync(path, own);
    return true;
  } catch {
    return false;
  }
}

/** `path` lies directly in /tmp. Returns undefined if it has to be mounted instead. */
export function shareTemp(path: string, site: Site): Aftercare | undefined {
  const own = join(site.tempDir, basename(path));
  const host = look(path);
  if (!host || (host.isSymbolicLink() && readlinkSync(path) === own)) return () => void publish(path, own, site);
  if (!host.isFile() || !borrow(path, own)) return undefined;
  return () => {
    const now = look(own);
    if (now?.ino === host.ino || look(path)?.ino !== host.ino) return undefined;
    rmSync(path);
    if (now?.isFile()) linkSync(own, path);
    return undefined;
  };
}
