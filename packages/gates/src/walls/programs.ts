import type { RunEffect } from "@gatehouse/bash-ast";
import type { GateContext } from "../ports.ts";
import type { Inside, SandboxFacts } from "./types.ts";

/** These change files, and only those that their words name. */
const FILE_PROGRAMS = new Set(["rm", "unlink", "ln", "chmod", "truncate"]);
const GIT_FILE_WORK = new Set(["worktree remove", "worktree move", "worktree prune", "mv", "rm", "init", "config"]);
/** Subcommands that keep what they do to branches and remotes in git's config. */
const GIT_BRANCH_WORK = new Set(["branch", "switch", "checkout", "remote", "fetch", "worktree"]);
const GIT_COMMITS = new Set(["commit", "merge", "pull", "rebase", "cherry-pick", "revert", "am"]);
const GIT_EVERYDAY = new Set([...GIT_BRANCH_WORK, ...GIT_COMMITS, "add", "stash", "reset", "restore", "clean", "tag"]);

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

function gitSubcommand({ command, words }: RunEffect): readonly string[] {
  return words[0]?.join("\0") === "git" ? (command?.names.slice(1) ?? []) : [];
}

/** Whether git runs under no settings but the user's. */
function hasUsualSettings({ command }: RunEffect): boolean {
  return command?.options.every(({ global, harmless }) => !global || harmless) === true;
}

/** Whether git only changes the files that its words name. An editor, or a template with hooks, would do more. */
function isGitFileWork(run: RunEffect): boolean {
  const subcommand = gitSubcommand(run);
  if (!GIT_FILE_WORK.has(subcommand.join(" ")) || !run.command || run.command.uncertain) return false;
  const doesMore = run.words.some(([start = ""]) => /^(?:-e$|--ed|edit$|--te|--sep)/.test(start));
  return hasUsualSettings(run) && !doesMore;
}

function isTheUsualProgram(run: RunEffect, context: GateContext): boolean {
  return run.alteredBy.length === 0 && !programInProject(run, context);
}

/** Whether a command's effects are all that it does, so that it runs no code which the gates have not read. */
export function isSeenWhole(run: RunEffect, context: GateContext): boolean {
  const isKnown =
    run.readOnly || run.onlyEdits || run.role === "plumbing" || FILE_PROGRAMS.has(run.words[0]?.join("\0") ?? "");
  return (isKnown || isGitFileWork(run)) && isTheUsualProgram(run, context);
}

/** Whether it is one of git's everyday commands, under no settings but the user's. It runs no code but their hooks. */
export function isEverydayGit(run: RunEffect, context: GateContext): boolean {
  return GIT_EVERYDAY.has(gitSubcommand(run)[0] ?? "") && hasUsualSettings(run) && isTheUsualProgram(run, context);
}

/** How much the gates have seen of a call, given those of its commands that they have not seen whole. */
export function seenOf(unseen: readonly RunEffect[], context: GateContext): Inside["seen"] {
  if (unseen.length === 0) return "all";
  if (!unseen.every((run) => isEverydayGit(run, context))) return "some";
  return unseen.some((run) => GIT_BRANCH_WORK.has(gitSubcommand(run)[0] ?? "")) ? "git-branches" : "git";
}

/** An agent's own command works on the user's logins and settings, but for its help and its version. */
function startsAgent({ words }: RunEffect, { places }: GateContext): boolean {
  const name = words[0]?.[0];
  if (!places.agents.some(({ command }) => command !== undefined && command.program === name)) return false;
  return !words.some(([word]) => word === "--help" || word === "--version");
}

/** What a command needs. For git that turns on the user's settings: the remote's address, and signing. */
export function needsOf(run: RunEffect, sandbox: SandboxFacts, context: GateContext): RunEffect["needs"] {
  if (startsAgent(run, context)) return "credentials";
  const [subcommand = ""] = gitSubcommand(run);
  const usesRemote = run.needs === "network" && subcommand !== "" && subcommand !== "clone";
  if (!usesRemote && !GIT_COMMITS.has(subcommand)) return run.needs;
  const { remotes, signing } = sandbox.gitLogins();
  return (usesRemote && remotes) || (GIT_COMMITS.has(subcommand) && signing) ? "credentials" : run.needs;
}

/** Whether a command reads a variable by a name in its words or its inline code. */
export function namesVariable(run: RunEffect, name: string): boolean {
  if (!run.interpreter && run.command?.names[0] !== "printenv") return false;
  return [...run.words.flat(), run.input ?? ""].some((text) => text.split(/\W/).includes(name));
}
