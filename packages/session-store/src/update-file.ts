/*
 * A lock expires, so it cannot stop a process that was paused from going on with what it read long ago. Drafts do:
 * a saver makes its draft, deletes everyone else's, and only then reads the file. Of two savers that overlap, one has
 * lost its draft, so its rename fails and it starts again. The lock only keeps them from doing so to each other forever.
 */
import { randomUUID } from "node:crypto";
import {
  closeSync,
  fchownSync,
  fsyncSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { errorCode } from "./small-file.ts";

/** After this long, a lock is taken to be that of a process that was killed or paused. A save takes milliseconds. */
const STALE_MS = 3000;
const MAX_ATTEMPTS = 20;

/** `revise` reads the file and gives its new text, or undefined to leave it. It may be called again. */
export async function updateFile(file: string, revise: () => string | undefined): Promise<void> {
  const { lock } = await import("proper-lockfile");
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const release = await lock(file, {
      realpath: false,
      stale: STALE_MS,
      retries: { retries: 150, minTimeout: 10, maxTimeout: 100, randomize: true },
      // The default throws from a timer, which would end the host.
      onCompromised: () => {},
    });
    try {
      if (replaceUnlessOvertaken(file, revise)) return;
    } finally {
      // A lock that cannot be removed goes stale, and does not undo the save.
      await release().catch(() => {});
    }
  }
  throw new Error("other processes kept changing it");
}

function replaceUnlessOvertaken(file: string, revise: () => string | undefined): boolean {
  const [folder, prefix] = [dirname(file), `${basename(file)}.draft-`];
  const own = prefix + randomUUID();
  const draft = join(folder, own);
  const descriptor = openSync(draft, "wx", 0o600);
  try {
    for (const name of readdirSync(folder))
      if (name.startsWith(prefix) && name !== own) rmSync(join(folder, name), { force: true });
    const text = revise();
    if (text === undefined) return true;
    // After `sudo`, the file must still be its owner's to read.
    const old = process.getuid?.() === 0 && statSync(file, { throwIfNoEntry: false });
    if (old) fchownSync(descriptor, old.uid, old.gid);
    writeFileSync(descriptor, text);
    fsyncSync(descriptor);
    renameSync(draft, file);
    return true;
  } catch (error) {
    if (errorCode(error) === "ENOENT") return false;
    throw error;
  } finally {
    closeSync(descriptor);
    rmSync(draft, { force: true });
  }
}
