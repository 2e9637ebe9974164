import type { ResolvedPath, Sieve, WalkEntry } from "@gatehouse/path-normalizer";
import type { Walk } from "../effects/file-access.ts";
import { isPresetDefault } from "../gates/repository.ts";
import type { FileAccess, GateContext, GateResult } from "../ports.ts";
import type { Finding, Gate } from "../types.ts";
import { concernsBelow, everyFile, sieveOf } from "./concerns.ts";
import { fileFindings, hasJudgedEnough } from "./file.ts";

interface Below {
  results: GateResult[];
  /** The gates that wanted to see files which could not be listed, and why not. */
  unchecked?: { gates: Gate[]; cause: "limit" | "git" };
}

/** One denial settles the call; a few more let the model leave them all out at once. */
const MAX_DENIALS = 10;
const IN_DEPENDENCY = /[\\/](?:node_modules|site-packages)[\\/][^\\/]+[\\/]/;

/** A preset guesses at secrets by their names, and what a package was published with is no secret of the user's. */
export function isPublishedSample(
  { gate, rule }: Finding,
  { resolved }: ResolvedPath,
  { paths }: GateContext,
): boolean {
  if (gate !== "path" || rule.origin !== "preset" || !/^\*./.test(rule.pattern)) return false;
  // The project may itself lie in such a folder.
  const project = paths.cwd.resolved;
  return IN_DEPENDENCY.test(paths.contains(project, resolved) ? resolved.slice(project.length) : resolved);
}

/** A file that the command only may reach is never denied, but a person has to answer for it. */
function inDoubt(result: GateResult): GateResult {
  if (result.finding.action !== "deny") return result;
  return { ...result, finding: { ...result.finding, action: "ask", needsHuman: "might-be-denied" } };
}

/** Only a file has contents to read, but a folder that a link leads to can be outside. */
function isOnlyName({ kind, spelled, resolved }: WalkEntry): boolean {
  return kind === "link" || (kind === "folder" && spelled === resolved);
}

/** Git takes a link as its text, and takes nothing from a file that is gone. */
function givesGitNothing({ resolved }: ResolvedPath, { filter }: Walk, { paths }: GateContext): boolean {
  if (!filter.git?.files.every((files) => files === "changed" || files === "untracked")) return false;
  return (
    paths.kind(resolved) === undefined || paths.resolve(resolved).resolved !== paths.resolveEntry(resolved).resolved
  );
}

function landingSieve(sieve: Sieve, { landing }: Walk, target: FileAccess): Sieve | undefined {
  if (!landing) return sieve;
  // Where a copy lands in a folder that exists, any name may be a link.
  return target.folder ? undefined : (folder) => sieve(landing(folder));
}

/**
 * Judges what is below a folder whose own findings are `own`. It walks, or asks git, only if some gate could judge an
 * entry differently. The findings of a folder that is only implied are not part of the verdict, and so settle nothing.
 */
export function findingsBelow(folder: FileAccess, own: readonly GateResult[], walk: Walk, context: GateContext): Below {
  const { root, filter, program, removes, landing } = walk;
  const { paths } = context;
  // A preset's rule for edits is about the files that a command names. Its own rule answers for the others.
  const isWaived = ({ finding: { action, gate, rule } }: GateResult): boolean =>
    action === "allow" || (filter.implied === true && gate === "path" && isPresetDefault(rule));
  const settled = filter.implied ? own.filter(isWaived) : own;
  if (!filter.implied && own.some(({ finding }) => finding.action === "deny")) return { results: [] };
  const mayLeave = landing ? folder.folder : filter.links === "open" || filter.links === "follow";
  const watching = concernsBelow(folder, settled, mayLeave, context);
  for (const result of own) if (!settled.includes(result)) watching.push(everyFile(result.finding.gate));
  if (watching.length === 0) return { results: [] };
  const isRead = folder.access !== "write";
  if (isRead && !folder.folder && givesGitNothing(root, walk, context)) return { results: [] };
  const gates = watching.map(({ gate }) => gate);
  const answer = filter.git ? paths.gitAnswers(filter.git) : "exactly";
  if (!answer) return { results: [], unchecked: { gates, cause: "git" } };

  // What a rule asked about the folder, it has asked about everything in it.
  const isAskedAlready = ({ finding }: GateResult, path: ResolvedPath): boolean =>
    settled.some((asked) => asked.finding.rule === finding.rule && asked.finding.action === finding.action) &&
    paths.contains(folder.path.resolved, path.resolved);
  const objects = (result: GateResult, path: ResolvedPath): boolean => {
    const { finding } = result;
    if (isWaived(result) || (finding.gate === "skill" && finding.action !== "deny")) return false;
    return !isAskedAlready(result, path) && !isPublishedSample(finding, path, context);
  };
  const results: GateResult[] = [];
  let denials = 0;
  let isCutShort = false;
  const foundBy = { program, walk: true };
  const visit = (entry: WalkEntry): "stop" | undefined => {
    isCutShort = hasJudgedEnough(context);
    if (isCutShort) return "stop";
    if (isRead && isOnlyName(entry)) return undefined;
    const path = landing ? landing(entry) : entry;
    if (!watching.some(({ matches }) => matches(path))) return undefined;
    if (isRead && givesGitNothing(entry, walk, context)) return undefined;
    const isFolder = entry.kind === "folder";
    const access = isFolder && folder.access === "read" ? "list" : folder.access;
    const file: FileAccess = { ...folder, access, path, folder: isFolder, reach: undefined, removes, foundBy };
    for (const result of fileFindings(file, context).filter((each) => objects(each, path))) {
      results.push(answer === "exactly" ? result : inDoubt(result));
      if (answer === "exactly" && result.finding.action === "deny") denials++;
    }
    return denials >= MAX_DENIALS ? "stop" : undefined;
  };
  if (paths.walk(root, filter, visit, landingSieve(sieveOf(watching), walk, folder)) && !isCutShort) return { results };
  const isSilent =
    !isCutShort && filter.trackedOnly && !paths.gitAnswers({ folder: root.resolved, files: ["tracked"] });
  return { results, unchecked: { gates, cause: isSilent ? "git" : "limit" } };
}
