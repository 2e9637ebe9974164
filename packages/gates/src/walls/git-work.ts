// Git carries on past a file that it cannot replace, and leaves the working tree half changed. So the guarded files that
// its everyday commands will change are asked about first, in a form that opens the walls for them.
import type { RunEffect } from "@gatehouse/bash-ast";
import type { GitQuestion, ResolvedPath } from "@gatehouse/path-normalizer";
import { gitFolderOf } from "../effects/push-target.ts";
import { fileFindings } from "../findings/file.ts";
import { findingsBelow } from "../findings/tree.ts";
import { controlsHolding } from "../gates/controls.ts";
import { externalDirectoryGate } from "../gates/external-directory.ts";
import type { GateContext, GateResult } from "../ports.ts";
import type { Finding } from "../types.ts";
import { phrased } from "../wording/summary.ts";
import { isEverydayGit } from "./programs.ts";

type Change = Pick<GitQuestion, "files" | "args" | "pathspecs">;

const between = (...args: string[]): Change => ({ files: ["diff"], args, pathspecs: [] });

/** What a subcommand will bring into the working tree, as far as the repository knows it now. */
function changesOf({ command }: RunEffect): Change[] {
  const has = (option: string): boolean => command?.options.some(({ names }) => names.includes(option)) ?? false;
  const operands = command?.operands.flatMap(({ text }) => (text.length === 1 ? text : [])) ?? [];
  const revisions = operands.map((word) => (word === "-" ? "@{-1}" : word));
  const [first] = revisions;
  const subcommand = command?.names.slice(1).join(" ");
  // A rebase that has stopped goes on to, or back to, the files of the branch as it was.
  if (subcommand === "rebase" && ["--abort", "--continue", "--skip"].some(has)) return [between("ORIG_HEAD")];
  if (has("--abort") || has("--skip")) return [between("HEAD")];
  switch (subcommand) {
    case "switch":
    case "checkout":
      // A branch that only the remote has is made on the way.
      return revisions.length === 1
        ? [between("HEAD", `${first}`), between("HEAD", `refs/remotes/origin/${first}`)]
        : [];
    case "reset":
      return has("--hard") || has("--keep") || has("--merge") ? [between(first ?? "HEAD")] : [];
    case "rebase":
      return first ? [between("HEAD", first)] : [];
    case "merge":
      return revisions.map((revision) => between(`HEAD...${revision}`));
    case "pull":
      return [between(`HEAD...${revisions.length === 2 ? revisions.join("/") : "@{upstream}"}`)];
    case "cherry-pick":
    case "revert":
      return revisions.map((revision) => between(revision.includes("..") ? revision : `${revision}^!`));
    case "stash pop":
    case "stash apply":
      return [{ files: ["stash"], args: ["--include-untracked", ...revisions] }];
    default:
      return [];
  }
}

/** The asks about the guarded files among these. A denied one stays locked. */
function asksAbout(change: Change, run: RunEffect, context: GateContext): GateResult[] {
  const { paths } = context;
  const { cwd: folder, span } = run;
  const repository = folder === undefined ? undefined : paths.repository(folder);
  if (folder === undefined || !repository) return [];
  const git = { ...change, folder };
  if (paths.gitAnswers(git) !== "exactly") return [];
  const root = paths.resolve(repository.root);
  const walk = { root, filter: { git, implied: true }, program: "git" };
  const { results } = findingsBelow({ access: "write", path: root, folder: true, span }, [], walk, context);
  return results.filter(({ finding }) => finding.action === "ask" && finding.gate !== "external-directory");
}

/** The repository's root, if the project is a subfolder of it. */
function rootAbove({ paths }: GateContext): ResolvedPath | undefined {
  const root = paths.repository()?.root;
  return root === undefined || root === paths.cwd.resolved ? undefined : paths.resolve(root);
}

/** Git replaces a file, which takes its folder. So leave to write beside the project is for the whole repository. */
function writingRoot(path: ResolvedPath, span: Finding["span"], context: GateContext): GateResult[] {
  const result = externalDirectoryGate({ access: "write", path, folder: true, span }, context);
  return result && result.finding.action !== "allow" ? [result] : [];
}

/** The finding about the rest of the repository, if one of these changes lies there. */
function beyondProject(
  changes: readonly Change[],
  { cwd: folder, span }: RunEffect,
  context: GateContext,
): GateResult[] {
  const { paths } = context;
  const root = rootAbove(context);
  if (!root || folder === undefined || paths.repository(folder)?.root !== root.resolved) return [];
  let leaves = false;
  const visit = (entry: ResolvedPath): "stop" | undefined => {
    leaves ||= !paths.isInside(entry);
    return leaves ? "stop" : undefined;
  };
  for (const git of changes.map((change) => ({ ...change, folder })))
    if (paths.gitAnswers(git) === "exactly") paths.walk(root, { git }, visit);
  return leaves ? writingRoot(root, span, context) : [];
}

/** Nobody can see what has yet to be fetched, so leave to check it out is given for one call. */
function asUnforeseen({ finding, ...result }: GateResult): GateResult {
  const words = finding.phrase && phrased("may write", finding.phrase.object, finding.phrase.remark);
  const advice = "Run git fetch in a call of its own, then merge or rebase: only what changes is then asked about.";
  return { ...result, finding: { ...finding, ...words, advice }, eachTime: true };
}

/** The asks about guarded files that a call's commands will check out. */
export function* checkoutFindings(runs: readonly RunEffect[], context: GateContext): Iterable<GateResult> {
  let hasFetched = false;
  for (const given of runs) {
    if (!isEverydayGit(given, context)) continue;
    const run = { ...given, cwd: given.command && gitFolderOf(given.command, given.cwd, context.paths) };
    const [, subcommand] = run.command?.names ?? [];
    hasFetched ||= subcommand === "fetch" || subcommand === "pull";
    const changes = changesOf(run);
    if (changes.length === 0) continue;
    const unforeseen: Change[] = hasFetched && subcommand !== "stash" ? [{ files: ["tracked"] }] : [];
    for (const change of unforeseen) yield* asksAbout(change, run, context).map(asUnforeseen);
    yield* beyondProject([...unforeseen, ...changes], run, context);
    for (const change of changes) yield* asksAbout(change, run, context);
  }
}

function isFromEverydayGit({ span }: Finding, runs: readonly RunEffect[], context: GateContext): boolean {
  if (span === undefined) return false;
  return runs.some((run) => run.span.start <= span.start && span.end <= run.span.end && isEverydayGit(run, context));
}

/** An ask about writing outside the project, which is about the whole repository if git replaces a file of it. */
export function asRepositoryAsk(result: GateResult, runs: readonly RunEffect[], context: GateContext): GateResult {
  const { finding } = result;
  const root = isFromEverydayGit(finding, runs, context) ? rootAbove(context) : undefined;
  const subject = result.subject();
  if (!root || subject.kind !== "path" || !context.paths.contains(root.resolved, subject.path)) return result;
  const [whole] = writingRoot(root, finding.span, context);
  return whole?.finding.rule === finding.rule && !finding.needsHuman ? whole : result;
}

/** Whether one of git's everyday commands has raised this ask about a guarded file. */
export function isGitsAsk({ finding }: GateResult, runs: readonly RunEffect[], context: GateContext): boolean {
  const { action, gate, rule, needsHuman } = finding;
  if (action !== "ask" || needsHuman === "might-be-denied") return false;
  if (gate !== "self-protection" && (gate !== "path" || rule.pattern === "*")) return false;
  return isFromEverydayGit(finding, runs, context);
}

/** What is opened for git is open to a script beside it too, so the ask has to say all that it lets be done. */
export function asSharedAsk(result: GateResult, context: GateContext): GateResult[] {
  const subject = result.subject();
  if (subject.kind !== "path") return [result];
  const { paths } = context;
  const { span, gate } = result.finding;
  const path = paths.resolve(subject.path);
  if (gate === "self-protection") {
    const place = controlsHolding(path, context)[0]?.place ?? path;
    if (place.resolved === path.resolved) return [result];
    const whole = fileFindings({ access: "write", path: place, folder: true, span }, context);
    return whole.find(({ finding }) => finding.gate === gate) ? whole : [result];
  }
  const reading = fileFindings({ access: "read", path, folder: subject.folder, span }, context);
  const asks = reading.filter(({ finding }) => finding.action === "ask");
  return subject.access === "read" && asks.length > 0 ? asks : [result, ...asks];
}
