// Inside, /tmp is the session's own folder. A name in /tmp that the plan lets be written is shared with the host, so
// that one tool can read what another wrote there. A mount would do for reading, but could not be removed or replaced.
import { linkSync, mkdirSync, readlinkSync, rmSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { look } from "../paths.ts";
import type { Site } from "../types.ts";
import type { Aftercare } from "./aftercare.ts";
import { PUBLISHED } from "./keeper.ts";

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
