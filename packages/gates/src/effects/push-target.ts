import { join, resolve } from "node:path";
import type { ParsedCommand, RunEffect } from "@gatehouse/bash-ast";
import type { Paths } from "../ports.ts";
import type { ShellEffect } from "./shell-effects.ts";

/** Where a `git push` goes. */
export interface PushTarget {
  /** `git push REMOTE BRANCH`, if it is known to push one branch and nothing else. `fix/a` is given as `fix/*`. */
  action: readonly string[] | undefined;
  /** How many words of the action an approval needs. The more others rely on the branch, the more it takes. */
  leastWords: number;
  /** It is the main branch, so that leave to push it is leave to push lesser ones to the same remote. */
  isMain: boolean;
  /** What its words leave to the repository: the branch that is checked out, if any, or `unknown`. */
  implied: { branch: string | undefined } | "unknown" | undefined;
}

const MAIN = /^(?:main|master|trunk)$/;
const SHARED = /^dev(?:elop(?:ment)?)?$/;
/** A push to one of these, or of a version's tag, often deploys. */
const RELEASED = /^(?:staging|prod|production|gh-pages|release.*|v?\d+\..*|refs\/.*)$/;
const PUSHES_MORE = new Set(["--all", "--branches", "--tags", "--follow-tags", "--repo", "-c", "--git-dir"]);
const MOVES_HEAD = /^(?:checkout|switch|worktree|symbolic-ref|branch|config|remote|init|clone)$/;

/** Whether an earlier command of the call may change which branch is checked out, or where it goes. */
function mayMoveHead(run: RunEffect, effects: readonly ShellEffect[]): boolean {
  return effects.some((effect) => {
    if (effect.kind !== "run" || effect.readOnly || effect.span.start >= run.span.start) return false;
    const [program, first = "", second] = effect.command?.names ?? [];
    if (program !== "git") return program === "gh" && second === "checkout";
    return (
      MOVES_HEAD.test(first) || second === "branch" || (first === "rebase" && effect.command?.operands.length !== 1)
    );
  });
}

/** The checked-out branch, and its remote if a plain `git push` sends just that branch under its own name. */
function checkedOut(folder: string, paths: Paths): { branch: string; remote: string | undefined } | undefined {
  const [entry, own = entry, common = own] = paths.gitPlaces(folder);
  const branch = own && /^ref: refs\/heads\/(.+)/.exec(paths.readText(join(own, "HEAD")) ?? "")?.[1];
  if (!branch || !common) return undefined;
  const config = paths.readText(join(common, "config")) ?? "";
  const section = config.split(`[branch "${branch}"]`)[1]?.split(/^\[/m)[0] ?? "";
  const [remote = "origin", merge = `refs/heads/${branch}`] = [/^\s*remote = (.+)/m, /^\s*merge = (.+)/m].map(
    (setting) => setting.exec(section)?.[1],
  );
  const isPlain =
    merge === `refs/heads/${branch}` && !/^\s*(?:push|pushRemote|pushDefault|mirror) =|matching/im.test(config);
  return { branch, remote: isPlain ? remote : undefined };
}

/** Branches under one prefix are one line of work. */
function familyOf(branch: string): string {
  return RELEASED.test(branch) ? branch : branch.replace(/\/[^/]+$/, "/*");
}

/** Where git works after its `-C` options, if that is known. */
export function gitFolderOf({ options }: ParsedCommand, cwd: string | undefined, paths: Paths): string | undefined {
  const moves = options.flatMap(({ names, value, global }) => (global && names.includes("-C") && value ? [value] : []));
  if (cwd === undefined || moves.some(({ length }) => length > 1)) return undefined;
  return resolve(paths.fromShell(cwd), ...moves.flat());
}

export function pushTargetOf(run: RunEffect, effects: readonly ShellEffect[], paths: Paths): PushTarget | undefined {
  const { command, action, cwd } = run;
  if (command?.names[0] !== "git" || command.names[1] !== "push") return undefined;
  const [given, refspec, ...more] = command.operands.map(({ text }) => text.join("\0"));
  const named = refspec?.replace(/^.*:/, "").replace(/^refs\/heads\//, "");
  const isImplied = named === undefined || named === "HEAD" || named === "@";
  const folder = isImplied && !mayMoveHead(run, effects) ? gitFolderOf(command, cwd, paths) : undefined;
  const head = folder === undefined ? undefined : checkedOut(folder, paths);
  const remote = refspec === undefined && head?.remote === undefined ? undefined : (given ?? head?.remote);
  const branch = isImplied ? head?.branch : named;
  const pushesMore =
    more.length > 0 || command.options.some(({ names }) => names.some((name) => PUSHES_MORE.has(name)));
  const isMain = MAIN.test(branch ?? "");
  const isKnown = remote !== undefined && branch !== undefined && !/[\0*]/.test(remote + branch);
  return {
    action: action && isKnown && !pushesMore ? [...action, remote, familyOf(branch)] : undefined,
    leastWords: RELEASED.test(branch ?? "") ? 4 : isMain || SHARED.test(branch ?? "") || remote !== "origin" ? 3 : 2,
    isMain,
    implied: isImplied ? (folder === undefined ? "unknown" : { branch: head?.branch }) : undefined,
  };
}
