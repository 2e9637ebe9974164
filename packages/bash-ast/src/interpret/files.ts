import type { FileEffect } from "../effects.ts";
import { normalize, parentOf, UNKNOWN_PATHS } from "../paths.ts";
import type { DiskChange } from "../programs/call.ts";
import { noteUnpacked } from "./contents.ts";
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
  } else if (change.kind === "alias") applyAlias(step, change);
  else if (change.kind === "unpacked") noteUnpacked(step.analysis, change.path);
  else if (context.probe && !/\/\.\.(?:\/|$)/.test(change.path))
    makeFolder(step, normalize(change.path), change.parents);
}

/** Whether a call that makes folders with their parents is expected to leave each of its folders there. */
export function madeAll(step: Step, changes: readonly DiskChange[], files: readonly FileEffect[]): boolean {
  const made = (change: DiskChange): boolean =>
    change.kind === "folder" && change.parents && isFolder(step, change.path);
  return changes.length > 0 && changes.length === files.length && changes.every(made);
}

function applyAlias(step: Step, { path, target, link, moved }: Extract<DiskChange, { kind: "alias" }>): void {
  const { disk } = step.analysis;
  if (!link && target.kind === "path") {
    // A relative link leads elsewhere once it lies in another folder.
    for (const rest of disk.linksDisplaced(target.path, path)) disk.link(path + rest, UNKNOWN_PATHS, step.span, "copy");
    // So does `..` for a process whose working directory is moved.
    if (moved && disk.kind(target.path) !== "file")
      disk.link(normalize(target.path), { kind: "path", path }, step.span, "climb");
  }
  disk.link(path, target, step.span, link ? "link" : "copy");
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
  for (const folder of missing) noteFolder(step, folder);
}

/** Notes that the folder is there now. */
export function noteFolder(step: Step, path: string): void {
  const { analysis, state } = step;
  step.state = { ...state, folders: analysis.set(state.folders, folderName(path), [analysis.disk.clock]) };
}
