import type { TreeFilter } from "@gatehouse/bash-ast";
import type { ResolvedPath } from "@gatehouse/path-normalizer";
import { externalSurface } from "../gate/external-directory-gate.ts";
import { pathSurface } from "../gate/path-gate.ts";
import { controlsBelow } from "../gate/self-protection-gate.ts";
import { skillExtent, skillGate } from "../gate/skill-gate.ts";
import type { Draft, Scene, Touch } from "../ports.ts";
import type { Gate } from "../types.ts";
import { hasJudgedEnough, judgeTouch } from "./judge-touch.ts";

/** Why a gate needs to see what is below a folder, and a cheap test for the entries that it cares about. */
interface Concern {
  gate: Gate;
  matches: (path: ResolvedPath) => boolean;
}

export interface Walk {
  /** The folder that is walked. */
  root: ResolvedPath;
  filter: TreeFilter;
  program: string | undefined;
  removes?: boolean | undefined;
  /** For a copy: where an entry of the walk lands. */
  landing?: (entry: ResolvedPath) => ResolvedPath;
}

/** One denial settles the call; a few more let the model leave them all out at once. */
const MAX_DENIALS = 10;

function concerns(folder: Touch, drafts: readonly Draft[], mayLeave: boolean, scene: Scene): Concern[] {
  const { rules, paths, places } = scene;
  const { access, path: root } = folder;
  const found: Concern[] = [];
  const isOutside = (path: ResolvedPath): boolean => !paths.isInside(path);
  // A rule for the folder's own name, such as `src`, says nothing about what is in it.
  const allowsFolderAlone = (gate: Gate): boolean =>
    drafts.some(({ finding }) => finding.gate === gate && !/[*>]$/.test(finding.rule.pattern));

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
      return rule.action !== "allow" && !drafts.some(({ finding }) => finding.rule === rule);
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
  if (access === "write" && !drafts.some(({ finding }) => finding.gate === "self-protection"))
    below("self-protection", controlsBelow(root.resolved, scene));
  if (access === "read") {
    const denied = places.skills.filter(({ name }) => skillGate(name, rules).finding.action === "deny");
    const extents = denied.map(({ file }) => skillExtent(file, scene));
    below(
      "skill",
      extents.filter((extent) => paths.contains(root.resolved, extent)),
    );
  }
  return found;
}

/**
 * Judges what is below a folder whose own findings are `drafts`. It walks only if some gate could judge an entry
 * differently. `unchecked` names those gates if the walk was cut short.
 */
export function judgeBelow(
  folder: Touch,
  drafts: readonly Draft[],
  { root, filter, program, removes, landing }: Walk,
  scene: Scene,
): { drafts: Draft[]; unchecked: Gate[] } {
  if (drafts.some(({ finding }) => finding.action === "deny")) return { drafts: [], unchecked: [] };
  const mayLeave = landing ? folder.folder : filter.links === "open" || filter.links === "follow";
  const watching = concerns(folder, drafts, mayLeave, scene);
  if (watching.length === 0) return { drafts: [], unchecked: [] };

  // What a rule asked about the folder, it has asked about everything in it.
  const isAskedAlready = ({ finding }: Draft, path: ResolvedPath): boolean =>
    drafts.some((asked) => asked.finding.rule === finding.rule && asked.finding.action === finding.action) &&
    scene.paths.contains(folder.path.resolved, path.resolved);
  const objections: Draft[] = [];
  let denials = 0;
  let isCutShort = false;
  const foundBy = { program, walk: true };
  const isWhole = scene.paths.walk(root, filter, (entry) => {
    // Only a file has contents to read, but a folder that a link leads to can be outside.
    const isName = entry.kind === "link" || (entry.kind === "folder" && entry.spelled === entry.resolved);
    if (isName && folder.access !== "write") return undefined;
    const path = landing ? landing(entry) : entry;
    if (!watching.some(({ matches }) => matches(path))) return undefined;
    isCutShort = hasJudgedEnough(scene);
    if (isCutShort) return "stop";
    const isFolder = entry.kind === "folder";
    const access = isFolder && folder.access === "read" ? "list" : folder.access;
    const touch: Touch = { ...folder, access, path, folder: isFolder, reach: undefined, removes, foundBy };
    for (const result of judgeTouch(touch, scene)) {
      const { action, gate } = result.finding;
      const isPassingSkill = gate === "skill" && action !== "deny";
      if (action !== "allow" && !isPassingSkill && !isAskedAlready(result, path)) objections.push(result);
      if (action === "deny") denials++;
    }
    return denials >= MAX_DENIALS ? "stop" : undefined;
  });
  return { drafts: objections, unchecked: isWhole && !isCutShort ? [] : watching.map(({ gate }) => gate) };
}
