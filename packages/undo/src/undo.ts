import { omissionOf, statAt } from "./look.ts";
import { isKeepable, namesWritten, realPath } from "./names.ts";
import { beginStep, endStep, presentOf, recordUnfinished } from "./record.ts";
import { carryOut, planUndo } from "./restore.ts";
import { isAsMade, madeIn, readSteps, stepFiles } from "./steps.ts";
import { isMade, storeFor, withStore } from "./store.ts";
import { removeLeftovers, tidy } from "./tidy.ts";
import { isInGit } from "./tracked.ts";
import type { Entry, Undo, UndoOptions } from "./types.ts";

/** Touches nothing yet: the store is made when the first call begins. */
export function openUndo(options: UndoOptions): Undo {
  const store = storeFor(options);
  let queue: Promise<unknown> = Promise.resolve();
  let made: { key: string; entries: Map<string, Entry> } | undefined;

  function locked<T>(work: (now: number) => Promise<T>): Promise<T> {
    const cleanly = (now: number): Promise<T> =>
      work(now).catch((error: unknown) => {
        removeLeftovers(store);
        throw error;
      });
    const result = queue.then(() => withStore(store, cleanly));
    queue = result.catch(() => {});
    return result;
  }

  return {
    begin: (session, call, alongside = []) =>
      locked(async (now) => {
        await beginStep(store, now, session, call, alongside);
        // The state is kept even if there is no room to tidy.
        await tidy(store).catch(() => removeLeftovers(store));
      }),
    async end(session, ids) {
      made = undefined;
      return isMade(store) ? locked(() => endStep(store, session, ids)) : undefined;
    },
    async steps() {
      if (!isMade(store)) return [];
      // On a full disk, what is listed already can still be shown.
      await locked((now) => recordUnfinished(store, presentOf(store), now)).catch(() => {});
      return readSteps(store);
    },
    plan: (step) => planUndo(store, step, false),
    undo: (plan, { session, overwrite = false }) => locked((now) => carryOut(store, now, plan, session, overwrite)),
    omission(file) {
      for (const name of namesWritten(store.project, file).filter(isKeepable)) {
        const stats = statAt(store.project, name);
        const why = typeof stats === "object" ? omissionOf(store, name, stats) : stats;
        if (why) return why;
      }
      return undefined;
    },
    isInGit(file) {
      try {
        return isInGit(store, realPath(file));
      } catch {
        return false;
      }
    },
    madeBy(session, file) {
      try {
        const [name] = namesWritten(store.project, file);
        if (name === undefined || !isMade(store)) return false;
        const key = [session, ...stepFiles(store)].join("\0");
        if (made?.key !== key) made = { key, entries: madeIn(readSteps(store), session) };
        return isAsMade(store.project, made.entries, name);
      } catch {
        return false;
      }
    },
  };
}
