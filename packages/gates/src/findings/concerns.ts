import type { ResolvedPath, Sieve } from "@gatehouse/path-normalizer";
import { isOutputName } from "../effects/disposable.ts";
import { controlsByName } from "../gates/controls.ts";
import { externalSurface } from "../gates/external-directory.ts";
import { removesItself } from "../gates/file-result.ts";
import { pathSurface } from "../gates/path.ts";
import { controlsBelow } from "../gates/self-protection.ts";
import { skillExtent, skillGate } from "../gates/skill.ts";
import type { FileAccess, GateContext, GateResult } from "../ports.ts";
import type { Gate } from "../types.ts";

/** Why a gate needs to see what is below a folder, and a cheap test for the entries that it cares about. */
export interface Concern {
  gate: Gate;
  matches: (path: ResolvedPath) => boolean;
  /** A cheaper test still, on the names of plain files. Without it, all of them matter. */
  sieve?: Sieve;
}

const NO_NAME = (): boolean => false;
/** How many tries of a pattern take about as long as judging one file. */
const TRIES_PER_FILE = 200;
const FREE_TRIES = 16;

export function everyFile(gate: Gate): Concern {
  return { gate, matches: () => true };
}

export function fileIn({ spelled, resolved }: ResolvedPath, name: string, { places }: GateContext): ResolvedPath {
  const separator = places.flavor === "win32" ? "\\" : "/";
  const join = (folder: string): string => (folder.endsWith(separator) ? folder : folder + separator) + name;
  return { spelled: join(spelled), resolved: join(resolved) };
}

/** The files that a specific `path` rule names. Lookups among very many rules count towards the limit on files. */
export function namedByRule(context: GateContext): Required<Concern> {
  const { rules, paths } = context;
  const { mayMatch, plainName, lookupCost } = rules.nameSieve();
  const matches = (path: ResolvedPath): boolean => {
    context.filesJudged += Math.max(0, lookupCost - FREE_TRIES) / TRIES_PER_FILE;
    const { spelled, resolved } = paths.policyValues(path);
    return rules.namesPath(resolved) || (path.spelled !== path.resolved && rules.namesPath(spelled));
  };
  const sieve: Sieve = (folder) => (matches(fileIn(folder, plainName, context)) ? undefined : mayMatch);
  return { gate: "path", matches, sieve };
}

/** Scratch, build output or a linked worktree: the settings of agents in it are copies, and go with it unasked. */
function isCopy(folder: string, { paths, places }: GateContext): boolean {
  const isIn = (place: string): boolean => paths.contains(paths.resolve(place).resolved, folder);
  const isInside = isIn(paths.cwd.resolved);
  if (isIn(places.tempDir) && !isInside && !isIn(places.home)) return true;
  const names = (isInside ? folder.slice(paths.cwd.resolved.length) : folder).split(/[\\/]/);
  return names.some(isOutputName) || paths.kind(`${folder}/.git`) === "file";
}

/** What controls an agent in any project below the folder, going by its name. A removed repository runs no hook. */
function namedControls(context: GateContext, withGit: boolean): Concern {
  const paths = context.places.agents.flatMap(({ projectControls }) => projectControls.map(({ path }) => path));
  const names = new Set([".git", ...paths.map((path) => path.slice(path.lastIndexOf("/") + 1).toLowerCase())]);
  const mayControl = (name: string): boolean => names.has(name.toLowerCase()) || /[^ -~]/.test(name);
  const matches = ({ resolved }: ResolvedPath): boolean =>
    controlsByName(resolved, context).some(({ name }) => withGit || !name.startsWith(".git/"));
  const holdsControls = (folder: ResolvedPath): boolean => /[\\/]\.git[\\/]/i.test(folder.resolved) || matches(folder);
  return { gate: "self-protection", matches, sieve: (folder) => (holdsControls(folder) ? undefined : mayControl) };
}

function inPlaces(gate: Gate, places: readonly string[], { paths }: GateContext): Concern[] {
  const matches = ({ resolved }: ResolvedPath): boolean => places.some((place) => paths.contains(place, resolved));
  const isNear = (folder: ResolvedPath): boolean =>
    matches(folder) || places.some((place) => paths.contains(folder.resolved, place));
  return places.length > 0 ? [{ gate, matches, sieve: (folder) => (isNear(folder) ? undefined : NO_NAME) }] : [];
}

/** Which gates could judge an entry below a folder differently than the folder, whose findings are `results`. */
export function concernsBelow(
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
    const matches = (path: ResolvedPath): boolean => isOutside(path) && !paths.contains(root.resolved, path.resolved);
    found.push({ gate: "external-directory", matches, sieve: (place) => (matches(place) ? undefined : NO_NAME) });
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

  if (allowsFolderAlone("path")) found.push(everyFile("path"));
  else if (rules.hasSpecificRules(pathSurface(access))) found.push(namedByRule(context));

  if (access === "write" && !results.some(({ finding }) => finding.gate === "self-protection")) {
    found.push(...inPlaces("self-protection", controlsBelow(root.resolved, context), context));
    const isRemoved = removesItself(folder);
    if (!folder.guess && !(isRemoved && isCopy(root.resolved, context))) found.push(namedControls(context, !isRemoved));
  }
  if (access === "read") {
    const denied = places.skills.filter(({ name }) => skillGate(name, rules).finding.action === "deny");
    const extents = denied.map(({ file }) => skillExtent(file, context));
    const below = extents.filter((extent) => paths.contains(root.resolved, extent));
    found.push(...inPlaces("skill", below, context));
  }
  return found;
}

/** Lets through each name that one of the concerns wants to see. */
export function sieveOf(concerns: readonly Concern[]): Sieve {
  return (folder) => {
    const tests = concerns.map(({ sieve }) => sieve?.(folder)).filter((test) => test !== NO_NAME);
    if (tests.includes(undefined)) return undefined;
    return tests.length === 1 ? tests[0] : (name) => tests.some((test) => test?.(name));
  };
}
