// Git carries on past a file that it cannot replace, and leaves the working tree half changed. So the guarded files that
// its everyday commands will change are asked about first, in a form that opens the walls for them.
import type { RunEffect } from "@gatehouse/bash-ast";
import type { GitQuestion } from "@gatehouse/path-normalizer";
import { fileFindings } from "../findings/file.ts";
import { findingsBelow } from "../findings/tree.ts";
import { controlsHolding } from "../gates/controls.ts";
import type { GateContext, GateResult } from "../ports.ts";
import { isEverydayGit } from "./programs.ts";

type Change = Pick<GitQuestion, "files" | "args" | "pathspecs">;

const between = (...args: string[]): Change => ({ files: ["diff"], args, pathspecs: [] });

/** What a subcommand will bring into the working tree, as far as the repository knows it now. */
function changesOf({ command }: RunEffect): Change[] {
  const has = (option: string): boolean => command?.options.some(({ names }) => names.includes(option)) ?? false;
  const operands = command?.operands.flatMap(({ text }) => (text.length === 1 ? text : [])) ?? [];
  const revisions = operands.map((word) => (word === "-" ? "@{-1}" : word));
  const [first] = revisions;
  switch (command?.names.slice(1).join(" ")) {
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

/** The asks about guarded files that a command will check out. A denied one stays locked. */
export function* checkoutFindings(run: RunEffect, context: GateContext): Iterable<GateResult> {
  const { paths } = context;
  const folder = run.cwd;
  const changes = changesOf(run);
  if (changes.length === 0 || folder === undefined || !isEverydayGit(run, context)) return;
  if (run.command?.options.some(({ names, global }) => global && names.includes("-C"))) return;
  const repository = paths.repository(folder);
  if (!repository) return;
  const root = paths.resolve(repository.root);
  for (const change of changes) {
    const git = { ...change, folder };
    if (paths.gitAnswers(git) !== "exactly") continue;
    const tree = { access: "write", path: root, folder: true, span: run.span } as const;
    const { results } = findingsBelow(tree, [], { root, filter: { git, implied: true }, program: "git" }, context);
    yield* results.filter(({ finding }) => finding.action === "ask" && finding.gate !== "external-directory");
  }
}

/** Whether one of git's everyday commands has raised this ask about a guarded file. */
export function isGitsAsk({ finding }: GateResult, runs: readonly RunEffect[], context: GateContext): boolean {
  const { action, gate, span, rule, needsHuman } = finding;
  if (action !== "ask" || needsHuman === "might-be-denied" || span === undefined) return false;
  if (gate !== "self-protection" && (gate !== "path" || rule.pattern === "*")) return false;
  return runs.some((run) => run.span.start <= span.start && span.end <= run.span.end && isEverydayGit(run, context));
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
