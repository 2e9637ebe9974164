import type { FileEffect, RunEffect } from "@gatehouse/bash-ast";
import type { GitQuestion } from "@gatehouse/path-normalizer";
import type { Paths } from "../ports.ts";
import type { ShellEffect } from "./shell-effects.ts";

type Change = NonNullable<GitQuestion["after"]>[number];

/** Git commands that leave each file's history as it is, and those that add to it only what is uncommitted now. */
const KEEPS = new Set(["push", "config", "remote", "init", "format-patch", "archive", "gc"]);
const STAGES = new Set(["add", "stage", "commit", "rm", "mv"]);
const IGNORE_FILE = /\/(?:\.gitignore|info\/exclude)$/;

function changeBy(effect: ShellEffect): Change | undefined {
  if (effect.kind === "write")
    return effect.target.kind === "path" && IGNORE_FILE.test(effect.target.path) ? "ignoring" : undefined;
  if (effect.kind !== "run" || effect.readOnly || !isGit(effect)) return undefined;
  const command = effect.action?.[1] ?? "";
  if (KEEPS.has(command)) return undefined;
  return STAGES.has(command) ? "staging" : "moving";
}

function isGit({ words }: RunEffect): boolean {
  return /(?:^|\/)git(?:\.exe)?$/i.test(words[0]?.join("*") ?? "");
}

function asked(effect: FileEffect, after: ReadonlySet<Change>, paths: Pick<Paths, "fromShell">): FileEffect {
  const { target } = effect;
  if (target.kind !== "tree" || !target.filter.git) return effect;
  const folder = paths.fromShell(target.filter.git.folder);
  const git = { ...target.filter.git, folder, after: [...after] };
  return { ...effect, target: { ...target, filter: { ...target.filter, git } } };
}

/** Git is asked before the call runs, so each question says what the commands before it may have changed by then. */
export function inGitOrder(effects: readonly ShellEffect[], paths: Pick<Paths, "fromShell">): ShellEffect[] {
  const changes = new Set<Change>();
  // A command's own files come right after it, and what it changes counts only from the next one on.
  let pending: Change[] = [];
  return effects.map((effect) => {
    if (effect.kind === "run") {
      for (const change of pending) changes.add(change);
      pending = [];
    }
    const change = changeBy(effect);
    if (change) pending.push(change);
    return effect.kind === "read" || effect.kind === "write" ? asked(effect, changes, paths) : effect;
  });
}
