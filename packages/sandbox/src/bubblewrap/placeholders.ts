// A name can be made read-only only by mounting over it, so a missing one needs a placeholder on the host. It is an
// empty folder, which git does not see. Removing it would lift the mount in every sandbox, so each session that relies
// on it keeps a mark inside, and the last to take its mark out removes it.
import { mkdirSync, readdirSync, rmdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ancestors, look } from "../paths.ts";
import { HELD } from "./keeper.ts";

const MARK = /^\.gatehouse-(\d+)$/;

export interface Placeholders {
  /** What to mount over a placeholder. It ignores itself, or `git stash -u` and `git clean` would fail on it. */
  cover: string;
  /** Holds a path that is missing or held by another session. Returns the folder to mount over, if any. */
  reserve(path: string): string | undefined;
  releaseAll(): void;
}

function isRunning(pid: number): boolean {
  return look(`/proc/${pid}`) !== undefined;
}

export function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // Another session holds it, or it has been put to use.
  }
}

function isPlaceholder(path: string): boolean {
  const names = look(path)?.isDirectory() ? readdirSync(path) : [];
  return names.length > 0 && names.every((name) => MARK.test(name));
}

/** `owner` is the id of a process that lives as long as the session. */
export function createPlaceholders(stateDir: string, owner: number): Placeholders {
  const cover = join(stateDir, "cover");
  const ledger = join(stateDir, HELD);
  const held = new Map<string, string>();
  for (const folder of [cover, ledger]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(cover, ".gitignore"), "*\n");
  return {
    cover,
    reserve(path) {
      const chain = [path, ...ancestors(path)];
      const existing = chain.findIndex(look);
      const folder = isPlaceholder(chain[existing] ?? "/") ? chain[existing] : chain[existing - 1];
      if (folder === undefined) return undefined;
      // A file in the way holds the name as well as a placeholder would.
      if (!look(dirname(folder))?.isDirectory()) return undefined;
      const mark = join(folder, `.gatehouse-${owner}`);
      if (!held.has(mark)) {
        const link = join(ledger, `${held.size}`);
        symlinkSync(mark, link);
        held.set(mark, link);
      }
      try {
        mkdirSync(mark, { recursive: true });
      } catch (error) {
        // What this user cannot make, the command cannot make either.
        if (error instanceof Error && "code" in error && error.code === "EROFS") return undefined;
        throw error;
      }
      for (const name of readdirSync(folder)) {
        const pid = MARK.exec(name)?.[1];
        if (pid && !isRunning(Number(pid))) removeIfEmpty(join(folder, name));
      }
      return folder;
    },
    releaseAll() {
      for (const [mark, link] of held) {
        removeIfEmpty(mark);
        removeIfEmpty(dirname(mark));
        rmSync(link, { force: true });
      }
      held.clear();
    },
  };
}
