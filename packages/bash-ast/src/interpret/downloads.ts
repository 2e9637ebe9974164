import type { PathSet } from "../effects.ts";
import { absolute, fixedRoot, joinPath, parentOf, UNKNOWN_PATHS } from "../paths.ts";
import type { CallDescription } from "../programs/call.ts";
import { codeFiles, downloads } from "../programs/downloads.ts";
import type { Analysis } from "./analysis.ts";
import type { Step } from "./step.ts";
import { partialText, textOf, type Value } from "./value.ts";
import { readVariable } from "./variables.ts";

export const DOWNLOADED_CODE = "it runs code that the same command downloads";

function noteFiles({ disk }: Analysis, paths: PathSet): void {
  const root = paths.kind === "tree" ? paths.root : paths;
  for (const set of [root, ...disk.aliasesOfSet(root)]) disk.downloads.set(JSON.stringify(set), set);
}

/** Whether one of the files may have come from another machine, also by way of a link or a copy. */
export function isDownloaded({ disk, budget }: Analysis, paths: PathSet): boolean {
  if (disk.downloads.size === 0) return false;
  budget.spendElements(disk.downloads.size);
  return [paths, ...disk.aliasesOfSet(paths)].some((set) =>
    [...disk.downloads.values()].some((download) => {
      const [root, place] = [fixedRoot(set), fixedRoot(download)];
      if (root === undefined || place === undefined || disk.memberTest(download)(disk.resolve(root))) return true;
      return set.kind !== "path" && disk.memberTest(set)(disk.resolve(place));
    }),
  );
}

/** Text with something known around its gaps is the command's own, whatever data is filled in. */
function mayBeDownloadedText({ analysis }: Step, value: Value | undefined): boolean {
  if (!analysis.disk.hasDownloadedText || !value) return false;
  const isUnknown = value.some((piece) => typeof piece === "object" && piece.kind === "unknown");
  return isUnknown && partialText(value).join("").trim() === "";
}

/** Notes that a builtin prints these values, perhaps into a file. */
export function notePrinted(step: Step, value: Value): void {
  const file = step.frame.stdout?.file;
  if (file !== undefined && mayBeDownloadedText(step, value)) noteFiles(step.analysis, { kind: "path", path: file });
}

/** Reports a program that runs downloaded code, and follows what it downloads or makes from a download. */
export function followDownloads(
  step: Step,
  name: string,
  description: CallDescription,
  input: Value | undefined,
): void {
  const { analysis, frame } = step;
  const { disk } = analysis;
  const { files, changes, needs, risk } = description;
  const hasDownloads = disk.downloads.size > 0 || disk.hasDownloadedText;
  if (!hasDownloads && !needs && !downloads(description)) return;
  const readsInput = !frame.stdin.isLocalFile && mayBeDownloadedText(step, input);
  if (hasDownloads && runsDownload(step, name, description, readsInput)) step.unresolved(DOWNLOADED_CODE);

  const isRemote = needs !== undefined && risk !== "elevates";
  const readsFile = files.some(
    ({ kind, guess, target }) => kind === "read" && !guess && isDownloaded(analysis, target),
  );
  const passesOn = downloads(description) || readsInput || readsFile;
  if (!passesOn && !isRemote) return;
  if (frame.stdout?.file !== undefined) noteFiles(analysis, { kind: "path", path: frame.stdout.file });
  else if (frame.stdout || frame.process.concurrent === "pipeline") disk.hasDownloadedText = true;
  if (!passesOn) return;
  for (const { kind, guess, removes, target } of files)
    if (kind === "write" && !guess && !removes) noteFiles(analysis, target);
  for (const change of changes)
    if (change.kind === "unpacked") noteFiles(analysis, { kind: "path", path: change.path });
}

function runsDownload(step: Step, name: string, description: CallDescription, readsInput: boolean): boolean {
  const { analysis, state } = step;
  const { downloads: saved, hasDownloadedText } = analysis.disk;
  const { code = [] } = description.handling;
  if (code.some((source) => (source === "input" ? readsInput : source === "computed" && hasDownloadedText)))
    return true;
  if (saved.size === 0) return false;
  const place = (spelled: string, folder = state.cwd): PathSet => {
    const path = absolute(spelled, folder, analysis.context.flavor);
    return path === undefined ? UNKNOWN_PATHS : { kind: "path", path };
  };
  // An archive that is unpacked in the project is not taken to replace the programs in its `.venv/bin`.
  const isApart = (folder: string): boolean =>
    analysis.disk.kind(folder) === "folder" && isDownloaded(analysis, place(parentOf(parentOf(folder))));
  const folders = name.includes("/") ? [] : (textOf(readVariable(step, "PATH") ?? [])?.split(":") ?? []);
  const searched = folders
    .filter((folder) => !folder.startsWith("/") || !isApart(folder))
    .map((folder) => joinPath(folder || ".", name));
  // `make -C folder` works there.
  const entered = description.files.flatMap(({ kind, target }) =>
    kind === "list" && target.kind === "path" ? target.path : [],
  );
  const sources = [
    ...code.filter((source) => typeof source === "object"),
    ...(name.includes("/") ? [name] : searched).map((path) => place(path)),
    ...codeFiles(description).flatMap((file) => [state.cwd, ...entered].map((folder) => place(file, folder))),
  ];
  return sources.some((source) => isDownloaded(analysis, source));
}
