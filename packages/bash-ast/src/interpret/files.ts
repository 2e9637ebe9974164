import type { FileEffect } from "../effects.ts";
import type { DiskChange } from "../programs/call.ts";
import { normalize, parentOf } from "./paths.ts";
import type { Step } from "./step.ts";

/** Records that the step's globs list names, but for those that a program's own effect is on. */
export function recordListings(step: Step, files: readonly FileEffect[]): void {
  const { globs } = step;
  if (!globs) return;
  step.globs = undefined;
  const covered = new Set(
    files.filter(({ guess }) => !guess).map(({ target }) => (target.kind === "tree" ? target.root : target)),
  );
  for (const { paths, span } of globs)
    if (!covered.has(paths)) step.analysis.touch({ kind: "list", span, target: paths });
}

const folderName = (path: string): string => `folder ${normalize(path)}`;

/** Whether the path is surely a folder by now: one on the disk or made by the text, and not removed since. */
export function isFolder(step: Step, path: string): boolean {
  const { disk } = step.analysis;
  const [madeAt] = /\/\.\.(?:\/|$)/.test(path) ? [] : step.analysis.get(step.state.folders, folderName(path));
  if (madeAt !== undefined && !disk.mayBeRemoved(path, madeAt)) return true;
  return disk.kind(path) === "folder" && !disk.mayBeRemoved(path, 0);
}

export function applyChange(step: Step, change: DiskChange): void {
  const { disk, context } = step.analysis;
  if (change.kind === "removed") {
    for (const paths of [change.paths, ...disk.aliasesOfSet(change.paths)]) disk.remove(paths);
  } else if (change.kind === "alias") disk.link(change.path, change.target, step.span);
  else if (context.probe && !/\/\.\.(?:\/|$)/.test(change.path))
    makeFolder(step, normalize(change.path), change.parents);
}

function makeFolder(step: Step, path: string, parents: boolean): void {
  const { analysis } = step;
  const missing: string[] = [];
  for (let folder = path; !isFolder(step, folder); folder = parentOf(folder)) {
    const kind = analysis.disk.kind(folder);
    const blocked = (kind !== undefined && kind !== "folder") || analysis.disk.wasWrittenAsFile(folder);
    if (blocked || folder === parentOf(folder) || (missing.length > 0 && !parents)) return;
    missing.push(folder);
  }
  for (const folder of missing) {
    step.state = {
      ...step.state,
      folders: analysis.set(step.state.folders, folderName(folder), [analysis.disk.clock]),
    };
  }
}
