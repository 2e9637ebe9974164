import type { ResolvedPath } from "@gatehouse/path-normalizer";
import type { Walk } from "../effects/file-access.ts";
import { externalSurface } from "../gates/external-directory.ts";
import { pathSurface } from "../gates/path.ts";
import { controlsBelow } from "../gates/self-protection.ts";
import { skillExtent, skillGate } from "../gates/skill.ts";
import type { FileAccess, GateContext, GateResult } from "../ports.ts";
import type { Gate } from "../types.ts";
import { fileFindings, hasJudgedEnough } from "./file.ts";

/** Why a gate needs to see what is below a folder, and a cheap test for the entries that it cares about. */
interface Concern {
  gate: Gate;
  matches: (path: ResolvedPath) => boolean;
}

/** One denial settles the call; a few more let the model leave them all out at once. */
const MAX_DENIALS = 10;

function concerns(
  folder: FileAccess,
  results: readonly GateResult[],
  mayLeave: boolean,
  context: GateContext,
): Concern[] {
  const { rules, paths, places } = context;
  const { access, path: root } = folder;
  const found: Concern[] = [];
  const isOutside = (path: ResolvedPath): boolean => !paths.isInside(path);
  // A rule for the folder's own name, such as `src`, says nothing about what is in it.
  const allowsFolderAlone = (gate: Gate): boolean =>
    results.some(({ finding }) => finding.gate === gate && !/[*>]$/.test(finding.rule.pattern));

  const surface = externalSurface(access);
  if (mayLeave && rules.decidePath({ surface }).action !== "allow") {
    const isElsewhere = (path: ResolvedPath): boolean =>
      isOutside(path) && !paths.contains(root.resolved, path.resolved);
    found.push({ gate: "external-directory", matches: isElsewhere });
  }
  if (access === "list") return found;
  if (isOutside(root) && (rules.hasSpecificRules(surface) || allowsFolderAlone("external-directory"))) {
    const meetsAnotherRule = (path: ResolvedPath): boolean => {
      const { spelled, resolved } = paths.policyValues(path);
      const { rule } = rules.decidePath({ surface, forms: spelled === resolved ? [resolved] : [spelled, resolved] });
      return rule.action !== "allow" && !results.some(({ finding }) => finding.rule === rule);
    };
    found.push({ gate: "external-directory", matches: meetsAnotherRule });
  }

  if (allowsFolderAlone("path")) found.push({ gate: "path", matches: () => true });
  else if (rules.hasSpecificRules(pathSurface(access))) {
    const isNamed = (path: ResolvedPath): boolean => {
      const { spelled, resolved } = paths.policyValues(path);
      return rules.namesPath(resolved) || (path.spelled !== path.resolved && rules.namesPath(spelled));
    };
    found.push({ gate: "path", matches: isNamed });
  }

  const below = (gate: Gate, folders: readonly string[]): void => {
    if (folders.length > 0)
      found.push({ gate, matches: (path) => folders.some((place) => paths.contains(place, path.resolved)) });
  };
  if (access === "write" && !results.some(({ finding }) => finding.gate === "self-protection"))
    below("self-protection", controlsBelow(root.resolved, context));
  if (access === "read") {
    const denied = places.skills.filter(({ name }) => skillGate(name, rules).finding.action === "deny");
    const extents = denied.map(({ file }) => skillExtent(file, context));
    below(
      "skill",
      extents.filter((extent) => paths.contains(root.resolved, extent)),
    );
  }
  return found;
}

/**
 * Judges what is below a folder whose own findings are `results`. It walks only if some gate could judge an entry
 * differently. `unchecked` names those gates if the walk was cut short.
 */
export function findingsBelow(
  folder: FileAccess,
  results: readonly GateResult[],
  { root, filter, program, removes, landing }: Walk,
  context: GateContext,
): { results: GateResult[]; unchecked: Gate[] } {
  if (results.some(({ finding }) => finding.action === "deny")) return { results: [], unchecked: [] };
  const mayLeave = landing ? folder.folder : filter.links === "open" || filter.links === "follow";
  const watching = concerns(folder, results, mayLeave, context);
  if (watching.length === 0) return { results: [], unchecked: [] };

  // What a rule asked about the folder, it has asked about everything in it.
  const isAskedAlready = ({ finding }: GateResult, path: ResolvedPath): boolean =>
    results.some((asked) => asked.finding.rule === finding.rule && asked.finding.action === finding.action) &&
    context.paths.contains(folder.path.resolved, path.resolved);
  const objections: GateResult[] = [];
  let denials = 0;
  let isCutShort = false;
  const foundBy = { program, walk: true };
  const isWhole = context.paths.walk(root, filter, (entry) => {
    // Only a file has contents to read, but a folder that a link leads to can be outside.
    const isName = entry.kind === "link" || (entry.kind === "folder" && entry.spelled === entry.resolved);
    if (isName && folder.access !== "write") return undefined;
    const path = landing ? landing(entry) : entry;
    if (!watching.some(({ matches }) => matches(path))) return undefined;
    isCutShort = hasJudgedEnough(context);
    if (isCutShort) return "stop";
    const isFolder = entry.kind === "folder";
    const access = isFolder && folder.access === "read" ? "list" : folder.access;
    const file: FileAccess = { ...folder, access, path, folder: isFolder, reach: undefined, removes, foundBy };
    for (const result of fileFindings(file, context)) {
      const { action, gate } = result.finding;
      const isPassingSkill = gate === "skill" && action !== "deny";
      if (action !== "allow" && !isPassingSkill && !isAskedAlready(result, path)) objections.push(result);
      if (action === "deny") denials++;
    }
    return denials >= MAX_DENIALS ? "stop" : undefined;
  });
  return { results: objections, unchecked: isWhole && !isCutShort ? [] : watching.map(({ gate }) => gate) };
}
