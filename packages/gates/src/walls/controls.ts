// What controls an agent is read-only, but for what the call is let write and what a rule of the user's names.
import { posix } from "node:path";
import type { PlanPath } from "@gatehouse/sandbox";
import { fileIn } from "../findings/concerns.ts";
import { fileFindings } from "../findings/file.ts";
import { controlPaths } from "../gates/controls.ts";
import type { Grounds } from "./levels.ts";
import type { Entry, Sketch } from "./sketch.ts";

/** A missing control goes by its name. */
function isFolder(path: string, { context }: Grounds): boolean {
  const kind = context.paths.kind(path);
  return kind ? kind === "folder" : posix.extname(path) === "" && !/\/(config|commondir)$/.test(path);
}

function isProtected(path: string, folder: boolean, { context }: Grounds): boolean {
  const place = context.paths.resolve(path);
  const file = folder ? fileIn(place, context.rules.nameSieve().plainName, context) : place;
  const results = fileFindings({ access: "write", path: file, folder: false }, context);
  return results.some(({ finding }) => finding.gate === "self-protection");
}

/** What the call may write of a control: the paths in it that it names, or the control itself. */
function leaveIn(control: string, grounds: Grounds): string[] {
  const {
    inside,
    context: { paths },
  } = grounds;
  if (inside.seen === "git-branches" && /\/\.git\/(modules\/.+\/)?config$/.test(control)) return [control];
  if (!isProtected(control, isFolder(control, grounds), grounds)) return [control];
  return inside.opened.flatMap(({ path, access, folder, rule }) => {
    const isAsked = rule.surface === "self-protection";
    if (isAsked && paths.contains(path, control)) return control;
    if (access !== "write" || !paths.contains(control, path)) return [];
    if (!isAsked && isProtected(path, folder, grounds)) return [];
    return inside.seen !== "some" || paths.kind(control) === undefined ? control : path;
  });
}

function lock(entry: Entry, sketch: Sketch, grounds: Grounds): void {
  if (sketch.levelAt(entry.path) !== "write") return;
  const open = leaveIn(entry.path, grounds);
  if (open.includes(entry.path)) return;
  const kept = open.filter((path) => sketch.levelAt(path) === "write");
  sketch.set(entry);
  for (const path of kept) sketch.set({ path, access: "write", ifMissing: "create" });
}

/** A placeholder is a folder, and shows in listings. So it stands only for a folder, and only against unseen code. */
function ifMissing(path: string, grounds: Grounds): PlanPath["ifMissing"] {
  return isFolder(path, grounds) && grounds.inside.seen !== "all" ? "reserve" : "set-aside";
}

/** With no repository yet, a command may make one. */
function watchNewRepository(path: string, sketch: Sketch, { inside, context: { paths } }: Grounds): void {
  const isAsked = inside.opened.some(
    (each) => each.rule.surface === "self-protection" && paths.contains(path, each.path),
  );
  if (inside.seen === "some" && !isAsked && sketch.levelAt(path) === "write")
    sketch.set({ path, access: "write", ifMissing: "inert-repository" });
}

/** `nested` are the controls of other projects inside this one. */
export function lockControls(nested: readonly string[], sketch: Sketch, grounds: Grounds): void {
  const { paths } = grounds.context;
  for (const control of controlPaths(grounds.context, (path) => sketch.levelAt(path) === "write")) {
    const { path, kind, name, link } = control;
    const folder = posix.dirname(path);
    if (kind === undefined && name.startsWith(".git/") && paths.kind(folder) === undefined) {
      watchNewRepository(folder, sketch, grounds);
      continue;
    }
    lock({ path, access: "read", ifMissing: ifMissing(path, grounds) }, sketch, grounds);
    if (link !== undefined && leaveIn(path, grounds).length === 0) sketch.tighten({ path: link, access: "read" });
  }
  for (const path of nested) lock({ path, access: "read", movable: true }, sketch, grounds);
}
