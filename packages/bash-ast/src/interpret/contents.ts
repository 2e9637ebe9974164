import type { FileEffect, PathSet } from "../effects.ts";
import { asGlob, baseName, contains, fixedRoot } from "../paths.ts";
import type { Analysis } from "./analysis.ts";
import { MAX_CONTENTS, type State } from "./state.ts";
import type { Capture, Input, Step } from "./step.ts";
import { concat, EMPTY, UNKNOWN, type Value } from "./value.ts";

/**
 * A file that the text writes. What it holds is in each state's `contents`, unless it is `hasUnknownText`.
 * It is `fromText` if what it holds comes from the text, and not from a compiler or a download.
 */
export interface WrittenFile extends Capture {
  /** Resolved. */
  file: string;
  fromText: boolean;
  /** Its mode was changed, so a later write may be refused. */
  modeChanged?: boolean;
  /** How often it was changed. */
  edits: number;
  /** The redirects that took its text, whose readers would see a later change. */
  readers: Input[];
}

/** Programs that write text which the command gives them. */
const TEXT_WRITERS = /^(?:tee|sponge|dd|g?sed|[gmn]?awk|sort|uniq|shuf|base64|xxd|ed|ex|patch|sd)$/;
const COPIERS = /^(?:cp|mv|ln|install|rsync)$/;
/** Programs that write to a file and leave its text alone. */
const KEEPS_TEXT = /^(?:chmod|chown|chgrp|touch|mkdir|mktemp)$/;

const slotOf = ({ file }: WrittenFile): string => `file ${file}`;

function writtenFile({ files, fileNames }: Analysis, file: string, fromText: boolean): WrittenFile {
  const written = files.get(file) ?? { file, hasUnknownText: false, fromText, edits: 0, readers: [] };
  written.fromText ||= fromText;
  files.set(file, written);
  fileNames.add(baseName(file));
  return written;
}

function noteEdit(written: WrittenFile): void {
  written.edits++;
  for (const input of written.readers.splice(0)) input.consumed = "bytes";
}

function setContents(step: Step, written: WrittenFile, values: readonly Value[]): void {
  const vague = (value: Value): boolean => value.some((piece) => typeof piece === "object" && piece.kind === "unknown");
  const entry = values.length > MAX_CONTENTS || values.some(vague) ? [UNKNOWN] : values;
  noteEdit(written);
  if (step.frame.process.concurrent) written.hasUnknownText = true;
  step.state = { ...step.state, contents: step.analysis.set(step.state.contents, slotOf(written), entry) };
}

/** Opens a file to collect what is printed to it. */
export function openForText(step: Step, path: string, appends: boolean): WrittenFile {
  const { analysis } = step;
  const written = writtenFile(analysis, analysis.disk.resolve(path), true);
  if (written.modeChanged) written.hasUnknownText = true;
  if (!appends) setContents(step, written, [EMPTY]);
  else if (recorded(analysis, step.state, written).includes(undefined)) {
    const fresh = analysis.context.probe && !analysis.disk.mayHaveChanged && !analysis.disk.kind(path);
    setContents(step, written, [fresh ? EMPTY : UNKNOWN]);
  }
  return written;
}

function recorded(analysis: Analysis, state: State, written: WrittenFile): readonly (Value | undefined)[] {
  return analysis.get(state.contents, slotOf(written));
}

/** Adds one of the values to the end of the file. */
export function appendText(step: Step, file: string, values: readonly Value[]): void {
  const written = writtenFile(step.analysis, file, true);
  const grown = recorded(step.analysis, step.state, written).flatMap((old = UNKNOWN) =>
    values.map((value) => {
      step.analysis.budget.spendElements(old.length + value.length + 4);
      return concat([old, value]);
    }),
  );
  setContents(step, written, grown);
}

/** The written files that may be in the set, also through the links and copies that the text made. */
export function writtenAmong({ files, disk, budget }: Analysis, paths: PathSet): WrittenFile[] {
  if (files.size === 0) return [];
  return [paths, ...disk.aliasesOfSet(paths)].flatMap((set) => {
    if (set.kind === "path" && disk.kind(set.path) !== "folder") return files.get(disk.resolve(set.path)) ?? [];
    budget.spendElements(files.size);
    const holds = disk.memberTest(set);
    return [...files.values()].filter(({ file }) => holds(file));
  });
}

/** Notes a write whose text is not followed. */
export function noteUnknownWrite(analysis: Analysis, { target, program = "", guess, removes }: FileEffect): void {
  if (program === "chmod") for (const written of writtenAmong(analysis, target)) written.modeChanged = true;
  if (KEEPS_TEXT.test(program)) return;
  for (const written of writtenAmong(analysis, target)) {
    written.hasUnknownText = true;
    if (!removes) noteEdit(written);
  }
  if (guess || removes || COPIERS.test(program)) return;
  const fromText = program === "" || TEXT_WRITERS.test(program);
  if (target.kind === "glob" && fromText) analysis.filePatterns.add(baseName(target.pattern));
  if (target.kind !== "path") return;
  writtenFile(analysis, analysis.disk.resolve(target.path), fromText).hasUnknownText = true;
}

/** A copy of a written file or of a pipe is a written file too, where a copy of any other is just a file. */
export function noteCopies(analysis: Analysis, program: string, files: readonly FileEffect[]): void {
  if (!COPIERS.test(program)) return;
  const reads = files.filter(({ kind }) => kind === "read");
  const origins = reads.flatMap(({ target }) => writtenAmong(analysis, target));
  if (origins.length === 0 && (reads.length > 0 || !/^(?:cp|install)$/.test(program))) return;
  const fromText = reads.length === 0 || origins.some((origin) => origin.fromText);
  for (const { kind, target, removes } of files) {
    const root = target.kind === "tree" ? target.root : target;
    if (kind === "write" && !removes && root.kind === "path")
      writtenFile(analysis, analysis.disk.resolve(root.path), fromText).hasUnknownText = true;
  }
}

/** Whether the set may hold a file that was written under a computed name, going by how the names start and end. */
function mayBeUnnamed({ filePatterns, budget }: Analysis, paths: PathSet): boolean {
  if (filePatterns.size === 0) return false;
  budget.spendElements(filePatterns.size * 8);
  const ends = (pattern: string): string[] => pattern.replaceAll("\\", "").split(/[*?[\]]|[+@!]?\(|\)/);
  const mine = ends(baseName(asGlob(paths)?.pattern ?? "*"));
  return [...filePatterns].map(ends).some((other) => {
    const [[a = "", b = ""], [y = "", z = ""]] = [
      [mine[0], other[0]],
      [mine.at(-1), other.at(-1)],
    ];
    return (a.startsWith(b) || b.startsWith(a)) && (y.endsWith(z) || z.endsWith(y));
  });
}

export function noteUnpacked({ unpacked, files, disk, budget }: Analysis, folder: string): void {
  budget.spendElements(files.size);
  const fromText = [...files.values()].some((written) => written.fromText);
  for (const place of [{ kind: "path", path: folder } as const].flatMap((set) => [set, ...disk.aliasesOfSet(set)]))
    unpacked.set(disk.resolve(fixedRoot(place) ?? "/"), fromText);
}

function mayBeUnpacked({ unpacked, disk, budget }: Analysis, paths: PathSet, fromTextOnly: boolean): boolean {
  if (unpacked.size === 0) return false;
  budget.spendElements(unpacked.size);
  return [paths, ...disk.aliasesOfSet(paths)].some((set) => {
    const root = disk.resolve(fixedRoot(set) ?? "/");
    const overlaps = (folder: string): boolean => contains(folder, root) || contains(root, folder);
    return [...unpacked].some(([folder, fromText]) => (fromText || !fromTextOnly) && overlaps(folder));
  });
}

/** What a file holds by now, if the text has surely written it. A `reader` is told of any later change. */
export function contentsOf(step: Step, paths: PathSet, reader?: Input): readonly Value[] | undefined {
  const [written, ...others] = paths.kind === "path" ? writtenAmong(step.analysis, paths) : [];
  if (!written || written.hasUnknownText || others.length > 0 || step.frame.process.concurrent === "background")
    return undefined;
  if (paths.kind !== "path" || step.analysis.disk.aliasesOfSet(paths).length > 0) return undefined;
  if (step.analysis.disk.resolve(paths.path) !== written.file) return undefined;
  if (reader) written.readers.push(reader);
  return recorded(step.analysis, step.state, written).map((value) => value ?? UNKNOWN);
}

/**
 * The scripts that a file may hold because of the text, with an unknown one for whatever is not followed.
 * Undefined among them stands for the file as it is on the disk.
 */
export function scriptsIn(step: Step, paths: PathSet, fromTextOnly: boolean): (Value | undefined)[] {
  const found = writtenAmong(step.analysis, paths).filter(({ fromText }) => fromText || !fromTextOnly);
  const scripts = found.flatMap((written) => [
    ...recorded(step.analysis, step.state, written),
    ...(written.hasUnknownText || step.frame.process.concurrent === "background" ? [UNKNOWN] : []),
  ]);
  if (mayBeUnnamed(step.analysis, paths) || mayBeUnpacked(step.analysis, paths, fromTextOnly)) scripts.push(UNKNOWN);
  const sure = paths.kind === "path" && found.length === 1 && step.analysis.disk.aliasCount === 0;
  return [...new Set(sure ? scripts : [...scripts, undefined])];
}
