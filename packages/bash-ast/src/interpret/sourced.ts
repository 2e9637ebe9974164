import type { Effect, PartialText, PathSet } from "../effects.ts";
import { absolute, baseName, contains, joinPath, normalize } from "../paths.ts";
import { walk } from "../syntax/walk.ts";
import { syntaxDifference } from "./dialects/syntax.ts";
import { alteredBy } from "./environment.ts";
import { isName } from "./inherited.ts";
import {
  Attribute,
  join,
  joinOutcomes,
  Option,
  type Outcome,
  outcome,
  type State,
  type States,
  type Variable,
  withOptions,
} from "./state.ts";
import type { Step } from "./step.ts";
import { ANY_ITEMS, type Field, fieldText, type Item, one, textOf, UNKNOWN } from "./value.ts";
import { readVariable, withVariable } from "./variables.ts";
import { onlyActivates } from "./venv.ts";

const MAX_BYTES = 64 * 1024;
/** Where the system keeps the files that set a shell up. */
const SYSTEM_FOLDER = /^\/(?:etc|usr|opt|nix|private\/etc)\//;

/**
 * Follows `source` into a file on the disk. What the file does to the shell lasts. What it runs is allowed along with
 * `source`, as any script's commands are, but the files that it names and the `spellings` of its commands still meet
 * the rules. Undefined if there is nothing to follow, so that the file is taken only to add variables.
 */
export function followFile(
  step: Step,
  file: Field,
  spelled: PathSet,
  run: (text: string) => Outcome,
  spellings: PartialText[],
): { outcome: Outcome; isHarmless: boolean } | undefined {
  const { analysis, frame } = step;
  const { probe, isSecret } = analysis.context;
  if (!probe?.read) return undefined;
  const lost = (why: string): undefined => void step.unresolved(`the sourced file ${why}`);
  const place = step.choose(placesOf(step, file, spelled));
  if (!place) return undefined;
  if (place.kind !== "path") return lost("is one of many");
  const isSetUp = isSetUpFile(step, place.path);
  if (isSetUp && frame.source.onDisk) return undefined;
  const text = probe.read(place.path, MAX_BYTES);
  if (text === undefined) return isSetUp ? undefined : lost("cannot be read, or is larger than 64 KB");

  const [before, firstEffect, firstPath] = [step.state, analysis.effects.length, analysis.searchPaths.length];
  const finished = run(text);
  const inner = analysis.effects.splice(firstEffect).filter((effect) => effect.kind !== "connect");
  const isPrivate = isSetUp || isSecret?.(place.path) === true || /^\.env\b|\.env$/.test(baseName(place.path));
  const definesCode = (state: State): boolean =>
    state.functions !== before.functions || state.scripts !== before.scripts;
  // The commands in a private file's functions could not be reported without showing them.
  const hidesCode = isPrivate && [...finished.ok, ...finished.fail].some(definesCode);
  const isFollowed = !hidesCode && !inner.some(({ kind }) => kind === "unresolved");
  if (!isFollowed && !isSetUp) lost("holds code that cannot be followed");
  if (!isPrivate) for (const effect of inner) keep(step, effect, spellings);

  const mayBeMisread = differsInShell(step, text);
  const leave = (state: State): State => {
    const { functions, scripts } = isPrivate ? before : state;
    const cwd = mayBeMisread && state.cwd !== before.cwd ? undefined : state.cwd;
    const hidden = hideValues(step, before, { ...state, cwd, functions, scripts }, isPrivate, mayBeMisread);
    const allowed = allowSettings(step, before, hidden);
    return isFollowed && !mayBeMisread && !isSetUp ? allowed : withOptions(allowed, Option.sourced);
  };
  const left = (states: States): States =>
    states.reduce<States>((all, state) => join(analysis.budget, all, [leave(state)]), []);
  const result = { ok: left(finished.ok), fail: left(finished.fail) };
  if (mayBeMisread || !isFollowed)
    return { outcome: joinOutcomes(analysis.budget, result, outcome(leave(before))), isHarmless: false };
  const after = [...finished.ok, ...finished.fail];
  const seen = { effects: inner, searchPaths: analysis.searchPaths.slice(firstPath), before, after };
  return { outcome: result, isHarmless: onlyActivates(step, place.path, seen) };
}

/** The files that the word may mean by now. A name with no slash is also looked for on the `PATH`. */
function placesOf(step: Step, file: Field, spelled: PathSet): PathSet[] {
  const { disk, context } = step.analysis;
  const name = fieldText(file);
  const folders =
    name === undefined || name.includes("/") ? [] : (textOf(readVariable(step, "PATH") ?? [])?.split(":") ?? []);
  const onPath = folders
    .map((folder) => absolute(joinPath(folder || ".", name ?? ""), step.state.cwd, context.flavor))
    .find((path) => path !== undefined && disk.kind(path) === "file");
  const places: PathSet[] = [spelled, ...disk.aliasesOfSet(spelled)];
  if (onPath !== undefined) places.push({ kind: "path", path: onPath });
  return places.filter((place) => place.kind !== "path" || /file|other/.test(disk.kind(place.path) ?? ""));
}

/** A file such as `~/.bashrc` or `~/.nvm/nvm.sh`. Like a startup file it is the user's own, and seldom can be followed. */
function isSetUpFile({ analysis }: Step, path: string): boolean {
  const { startFolder, context, disk } = analysis;
  const file = disk.resolve(path);
  const home = context.env?.("HOME");
  const isInProject = startFolder !== undefined && startFolder !== home && contains(disk.resolve(startFolder), file);
  const isDotfile = home !== undefined && normalize(path).startsWith(`${joinPath(home, "")}.`);
  return !isInProject && (isDotfile || SYSTEM_FOLDER.test(file));
}

function keep({ analysis }: Step, effect: Effect, spellings: PartialText[]): void {
  if (effect.kind === "run") {
    if (effect.risk) analysis.effects.push(effect);
    else if (effect.role !== "plumbing" && effect.words.every((word) => word.length === 1))
      spellings.push([effect.words.join(" ")], ...effect.spellings.filter((spelling) => spelling.length === 1));
  } else if ("target" in effect && effect.target.kind !== "unknown" && !effect.guess) analysis.effects.push(effect);
}

function differsInShell({ analysis, frame }: Step, text: string): boolean {
  let differs = false;
  walk(analysis.tree(text), (node) => {
    differs ||= syntaxDifference(frame.shell, node, text, analysis.budget) !== undefined;
    return !differs;
  });
  return differs;
}

/** Whoever allows a file to be sourced allows the `PATH` and the like that it sets, unless the text set them first. */
function allowSettings({ analysis }: Step, before: State, after: State): State {
  const earlier = alteredBy(analysis, before);
  const untouched = (variable: Variable | undefined): Variable | undefined =>
    variable && { ...variable, attributes: variable.attributes | Attribute.untouched };
  return alteredBy(analysis, after)
    .filter((name) => !earlier.includes(name))
    .reduce(
      (state, name) => withVariable(analysis, state, name, analysis.get(state.variables, name).map(untouched)),
      after,
    );
}

/** Effects are shown and logged, so a value from the file stays known only if it looks like a path or a plain word. */
function hideValues({ analysis }: Step, before: State, after: State, isPrivate: boolean, mayBeMisread: boolean): State {
  let state = after;
  analysis.budget.spendElements(analysis.slots.size * 4);
  for (const name of [...analysis.slots.keys()]) {
    const [old, now] = [analysis.get(before.variables, name), analysis.get(after.variables, name)];
    if (old === now || !isName(name) || /^(?:IFS|OPTIND)$/.test(name)) continue;
    if (/^(?:OLD)?PWD$/.test(name) && after.cwd !== undefined) continue;
    const isPlain = ({ value }: Item): boolean => /^[\w./ *-]*$/.test(textOf(value) ?? "");
    const isShown = (variable: Variable): boolean =>
      !isPrivate &&
      (/^(?:\w*OLD\w*_)?PATH$/.test(name) ||
        (!mayBeMisread && !/KEY|TOKEN|SECRET|PASS|PWD|AUTH|CRED/i.test(name) && variable.items.every(isPlain)));
    const hide = (variable: Variable | undefined): Variable | undefined =>
      !variable?.items.length || old.includes(variable) || isShown(variable)
        ? variable
        : {
            items: variable.attributes & Attribute.array ? ANY_ITEMS : [one(UNKNOWN)],
            attributes: variable.attributes,
          };
    state = withVariable(analysis, state, name, now.map(hide));
  }
  return state;
}
