import { randomUUID } from "node:crypto";
import {
  chmodSync,
  lchownSync,
  mkdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { readBlobs } from "./blobs.ts";
import { isKept, isSame, isSameWriting, look, stampOf, statAt } from "./look.ts";
import { bytesAt, childOf, isKeepable, parentOf } from "./names.ts";
import { planChanges } from "./plan.ts";
import { nextStepId, removeStep, writeStep } from "./steps.ts";
import type { Store } from "./store.ts";
import type { Change, Kept, Plan, PlannedChange, Step, Undone } from "./types.ts";

type Staying = Change & { outcome: Undone["left"][number]["why"] };

const BATCH_BYTES = 64 * 1024 * 1024;
const BATCH_FILES = 1000;

export async function planUndo(store: Store, step: Step, keep: boolean): Promise<Plan> {
  const present = await look(store, step.changes.map(({ name }) => name).filter(isKeepable), { keep });
  return { step, changes: planChanges(store.project, step.changes, present) };
}

/** Makes the folders down to this one, and throws rather than pass through a link. */
function ensureFolder(project: string, name: string, mode?: number): void {
  if (!name) return;
  ensureFolder(project, parentOf(name));
  const stats = statAt(project, name);
  if (!stats) mkdirSync(bytesAt(project, name), { mode });
  else if (stats === "unreadable" || !stats.isDirectory()) throw new Error("a file or a link is in place of a folder");
}

/** Lets the owner write in the read-only folders that hold these changes, and returns what closes them again. */
function openFolders(project: string, changes: readonly Change[]): () => void {
  const isFolder = (name: string): boolean => {
    const stats = statAt(project, name);
    return typeof stats === "object" && stats.isDirectory() && (!name || isFolder(parentOf(name)));
  };
  const setMode = (name: string, mode: number): void => {
    try {
      if (isFolder(name)) chmodSync(bytesAt(project, name), mode & 0o7777);
    } catch {
      // It is somebody else's, and each change in it will say so.
    }
  };
  const closed = [...new Set(changes.map(({ name }) => parentOf(name)))].flatMap((name) => {
    const stats = statAt(project, name);
    return typeof stats === "object" && stats.isDirectory() && !(stats.mode & 0o200) ? { name, mode: stats.mode } : [];
  });
  for (const { name, mode } of closed) setMode(name, mode | 0o200);
  return () => {
    for (const { name, mode } of closed) setMode(name, mode);
  };
}

function assertUnchanged(project: string, { name, now }: PlannedChange): void {
  const stats = statAt(project, name);
  if (stats && !(now && now.kind !== "folder" && stats !== "unreadable" && isSameWriting(stampOf(stats), now.stamp)))
    throw new Error("something else is in its place");
}

/** A rename replaces a link and never follows it, and a failure leaves the present file whole. */
function put(project: string, name: string, entry: Kept, bytes: Buffer): void {
  const draft = bytesAt(project, childOf(parentOf(name), `.gatehouse-${randomUUID()}`));
  try {
    if (entry.kind === "link") symlinkSync(bytes, draft);
    else writeFileSync(draft, bytes, { flag: "wx", mode: 0o600 });
    let mode = entry.mode;
    try {
      if (entry.owner) lchownSync(draft, ...entry.owner);
    } catch {
      // Under another owner, set-user-id and set-group-id would grant other rights.
      mode &= 0o1777;
    }
    if (entry.kind === "file") chmodSync(draft, mode);
    renameSync(draft, bytesAt(project, name));
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

function* batches(changes: readonly PlannedChange[]): Generator<[PlannedChange, Kept][]> {
  let batch: [PlannedChange, Kept][] = [];
  let bytes = 0;
  for (const change of changes) {
    if (!isKept(change.before)) continue;
    batch.push([change, change.before]);
    bytes += change.before.size;
    if (bytes < BATCH_BYTES && batch.length < BATCH_FILES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** Gives each name what it had before, and returns the failures. */
async function putBack(store: Store, changes: readonly PlannedChange[]): Promise<Undone["left"]> {
  const { project } = store;
  const failures: Undone["left"] = [];
  function attempt({ path }: Change, work: () => void): void {
    try {
      work();
    } catch (error) {
      failures.push({ path, why: "failed", error: error instanceof Error ? error.message : String(error) });
    }
  }
  const closeFolders = openFolders(project, changes);
  for (const change of changes.toReversed()) {
    const { name, before, now } = change;
    if (!now || (before && (before.kind === "folder") === (now.kind === "folder"))) continue;
    attempt(change, () => {
      ensureFolder(project, parentOf(name));
      if (now.kind === "folder") return rmdirSync(bytesAt(project, name));
      assertUnchanged(project, change);
      unlinkSync(bytesAt(project, name));
    });
  }
  const folders = changes.flatMap((change) =>
    change.before?.kind === "folder" ? { ...change, ...change.before } : [],
  );
  for (const folder of folders) attempt(folder, () => ensureFolder(project, folder.name, 0o700));
  for (const batch of batches(changes)) {
    const ids = batch.map(([, { blob }]) => blob);
    const blobs = await readBlobs(store, ids).catch((error: unknown) => ({ error }));
    for (const [change, entry] of batch)
      attempt(change, () => {
        if ("error" in blobs) throw blobs.error;
        const bytes = blobs.get(entry.blob);
        if (!bytes) throw new Error("its content is no longer in the store");
        ensureFolder(project, parentOf(change.name));
        assertUnchanged(project, change);
        put(project, change.name, entry, bytes);
      });
  }
  // Last, because a folder's mode may forbid writing in it.
  closeFolders();
  for (const folder of folders.toReversed())
    attempt(folder, () => {
      ensureFolder(project, folder.name);
      chmodSync(bytesAt(project, folder.name), folder.mode);
    });
  return failures;
}

/** What stays of these changes. One that lay in a closed folder may prove never to have been a change. */
async function stillLeft(store: Store, changes: readonly Staying[]): Promise<Undone["left"]> {
  const present = await look(store, changes.map(({ name }) => name).filter(isKeepable), { keep: false });
  return changes.flatMap(({ name, path, before, outcome }) =>
    present.has(name) && isSame(before, present.get(name) ?? null) ? [] : { path, why: outcome },
  );
}

export async function carryOut(
  store: Store,
  now: number,
  plan: Plan,
  session: string,
  overwrite: boolean,
): Promise<Undone> {
  const shown = new Map(plan.changes.map((change) => [change.name, change.now]));
  const staying: Staying[] = [];
  const chosen: PlannedChange[] = [];
  for (const change of (await planUndo(store, plan.step, true)).changes) {
    const { name, outcome } = change;
    if (outcome === "same") continue;
    const agreed = overwrite && isSame(shown.get(name) ?? null, change.now);
    if (outcome === "restore" || outcome === "remove" || (outcome === "conflict" && agreed)) chosen.push(change);
    else staying.push({ ...change, outcome });
  }
  if (chosen.length === 0) return { left: await stillLeft(store, staying) };

  // The undo is listed before it touches a file, so that one that is cut short can be undone too.
  const intended = chosen.map(({ name, path, now, before }) => ({ name, path, before: now, after: before }));
  const { calls, id: undoes } = plan.step;
  const step: Step = { id: nextStepId(store), time: now, session, calls, undoes, changes: intended };
  writeStep(store, step);
  const failures = await putBack(store, chosen);
  const left = await stillLeft(store, staying);
  if (failures.length === 0) return { step, left };

  const failed = new Map(failures.map((failure) => [failure.path, failure]));
  step.changes = intended.filter(({ path }) => !failed.has(path));
  if (step.changes.length === 0) removeStep(store, step.id);
  return { ...(step.changes.length > 0 && { step }), left: [...left, ...failed.values()] };
}
