import { basename } from "node:path/win32";
import type { RunEffect } from "@gatehouse/bash-ast";
import type { Paths } from "../ports.ts";
import { expand } from "./expand.ts";
import type { ShellEffect } from "./shell-effects.ts";

/** Folders that tools fill, and fill again. */
export const OUTPUTS: ReadonlySet<string> = new Set([
  "node_modules",
  "dist",
  "build",
  "target",
  "coverage",
  "__pycache__",
  ".next",
  ".turbo",
]);

/** Each removal looks through all of the call's effects, so a longer script is not looked into. */
const MAX_EFFECTS = 1000;

function isDisposable(path: string, paths: Paths): boolean {
  if (paths.kind(path) === undefined) return true;
  const folder = paths.resolve(path);
  if (!paths.isInside(folder) || folder.resolved === paths.cwd.resolved) return false;
  if (paths.kind(path) !== "folder" || !OUTPUTS.has(basename(folder.resolved))) return false;
  if (paths.kind(`${folder.resolved}/.git`) !== undefined) return false;
  return paths.isTracked(folder.resolved) === false;
}

/** Whether this is an `rm` of nothing but missing paths and of build output that git does not track. */
export function destroysNothing(run: RunEffect, effects: readonly ShellEffect[], paths: Paths): boolean {
  if (run.words[0]?.join("*") !== "rm" || effects.length > MAX_EFFECTS) return false;
  const writes = effects.flatMap((effect) => (effect.kind === "write" ? [effect] : []));
  // Work that this same call moves or links somewhere is not on the disk there yet.
  if (writes.some(({ program, removes }) => program === "ln" || (removes && program !== "rm"))) return false;
  const own = writes.filter(({ removes, span }) => removes && span.start < run.span.end && span.end > run.span.start);
  const isHarmless = own.every(({ target }) => {
    const expansion = expand(target, paths);
    return typeof expansion !== "string" && expansion.roots.every(({ path }) => isDisposable(path, paths));
  });
  return own.length > 0 && isHarmless;
}
