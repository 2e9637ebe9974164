import type { FileEffect, PathSet } from "../effects.ts";
import { parentOf } from "../paths.ts";
import type { Analysis } from "./analysis.ts";
import type { Step } from "./step.ts";

/** Programs that change who may enter, read or write a file. */
const SETS_PERMISSIONS = /^(?:chmod|chown|chgrp|setfacl|chattr|chflags)$/;

/** Whether the permissions surely let the shell use the path. One that is not on the disk yet must be made first. */
export function isPermitted({ analysis }: Step, path: string, access: "read" | "write" | "enter"): boolean {
  const { disk, context, restricted, budget } = analysis;
  budget.spendElements(restricted.size);
  if ([...restricted.values()].some((paths) => mayCover(analysis, paths, path))) return false;
  if (!context.probe?.allows) return true;
  let existing = path;
  while (!disk.kind(existing) && parentOf(existing) !== existing) existing = parentOf(existing);
  if (existing !== path && analysis.umaskRestricts) return false;
  return context.probe.allows(existing, existing === path ? access : "write");
}

/** Whether the set may hold the path or a folder above it. */
function mayCover({ disk }: Analysis, paths: PathSet, path: string): boolean {
  return disk.memberTest(paths)(disk.resolve(path));
}

export function notePermissions({ restricted, disk }: Analysis, { kind, program = "", target }: FileEffect): void {
  if (kind === "write" && SETS_PERMISSIONS.test(program))
    for (const paths of [target, ...disk.aliasesOfSet(target)]) restricted.set(JSON.stringify(paths), paths);
}
