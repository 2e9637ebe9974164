import { rmSync } from "node:fs";
import { basename, join } from "node:path";
import { isKept, stampOf, statAt } from "./look.ts";
import { filesIn, readJson, type Store, writeJson } from "./store.ts";
import type { Entry, Step } from "./types.ts";
import { childrenOf } from "./written.ts";

function fileOf(store: Store, id: number): string {
  return join(store.folder, "steps", `${id}.json`);
}

export function stepFiles(store: Store): string[] {
  return filesIn(join(store.folder, "steps"), ".json");
}

function countFile(store: Store): string {
  return join(store.folder, "count.json");
}

export function lastStepId(store: Store): number {
  return readJson<number>(countFile(store)) ?? 0;
}

export function nextStepId(store: Store): number {
  const ids = stepFiles(store).map((step) => Number.parseInt(basename(step), 10) || 0);
  const id = Math.max(lastStepId(store), ...ids) + 1;
  writeJson(countFile(store), id);
  return id;
}

/** The steps that were listed after this one, oldest first. */
export function stepsAfter(store: Store, id: number): Step[] {
  const ids = Array.from({ length: lastStepId(store) - id }, (_, index) => id + index + 1);
  return ids.flatMap((later) => readJson<Step>(fileOf(store, later)) ?? []);
}

export function writeStep(store: Store, step: Step): void {
  writeJson(fileOf(store, step.id), step);
}

export function removeStep(store: Store, id: number): void {
  rmSync(fileOf(store, id), { force: true });
}

/** Newest first. */
export function readSteps(store: Store): Step[] {
  const steps = stepFiles(store).flatMap((file) => readJson<Step>(file) ?? []);
  return steps.sort((one, other) => other.time - one.time || other.id - one.id);
}

/** What a session's calls made, each as they last left it. A file that was changed in between is not theirs. */
export function madeIn(steps: readonly Step[], session: string): Map<string, Entry> {
  const made = new Map<string, Entry>();
  const own = steps.filter((step) => step.session === session && !step.unfinished && step.undoes === undefined);
  for (const { changes } of own.reverse()) {
    // What a call moved is still somebody's work.
    const older = new Set(
      changes.flatMap(({ name, before }) => (isKept(before) && before.size && !made.has(name) ? before.blob : [])),
    );
    for (const { name, before, after } of changes) {
      const left = made.get(name);
      const untouched = isKept(left) && isKept(before) ? left.blob === before.blob : left?.kind === "folder";
      if ((!before || untouched) && after && !(isKept(after) && older.has(after.blob))) made.set(name, after);
      else made.delete(name);
    }
  }
  return made;
}

export function isAsMade(project: string, made: ReadonlyMap<string, Entry>, name: string): boolean {
  const entry = made.get(name);
  const stats = statAt(project, name);
  if (!entry || typeof stats !== "object") return false;
  if (entry.kind !== "folder") return entry.stamp === stampOf(stats);
  return stats.isDirectory() && childrenOf(project, name).every((child) => isAsMade(project, made, child));
}
