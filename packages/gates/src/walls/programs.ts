import type { RunEffect } from "@gatehouse/bash-ast";
import type { GateContext } from "../ports.ts";

/** These change files, and only those that their words name. */
const FILE_PROGRAMS = new Set(["rm", "unlink", "ln", "chmod", "truncate"]);
const GIT_BRANCH_WORK = new Set(["branch", "switch", "checkout", "remote", "fetch"]);

/** The file in the project that `PATH` finds a command's program in, if it does. */
export function programInProject(run: RunEffect, { paths, places }: GateContext): string | undefined {
  const name = run.words[0]?.[0];
  if (!run.command || !name || name.includes("/")) return undefined;
  const files = (places.env.PATH ?? "")
    .split(":")
    .map((folder) => `${folder.startsWith("/") ? "" : `${run.cwd ?? places.workdir}/`}${folder}/${name}`);
  const file = files.find((each) => paths.kind(each) === "file");
  if (file === undefined) return undefined;
  const { spelled, resolved } = paths.resolve(file);
  return paths.contains(paths.cwd.spelled, spelled) || paths.contains(paths.cwd.resolved, resolved)
    ? spelled
    : undefined;
}

function isTheUsualProgram(run: RunEffect, context: GateContext): boolean {
  return run.alteredBy.length === 0 && !programInProject(run, context);
}

/** Whether a command's effects are all that it does, so that it runs no code which the gates have not read. */
export function isSeenWhole(run: RunEffect, context: GateContext): boolean {
  const isKnown =
    run.readOnly || run.onlyEdits || run.role === "plumbing" || FILE_PROGRAMS.has(run.words[0]?.join("\0") ?? "");
  return isKnown && isTheUsualProgram(run, context);
}

export function isGitBranchWork(run: RunEffect, context: GateContext): boolean {
  const [program, subcommand = ""] = run.command?.names ?? [];
  return (
    program === "git" &&
    GIT_BRANCH_WORK.has(subcommand) &&
    run.words[0]?.join("\0") === "git" &&
    isTheUsualProgram(run, context)
  );
}

/** Whether a command reads a variable by a name in its words or its inline code. */
export function namesVariable(run: RunEffect, name: string): boolean {
  if (!run.interpreter && run.command?.names[0] !== "printenv") return false;
  return [...run.words.flat(), run.input ?? ""].some((text) => text.split(/\W/).includes(name));
}
