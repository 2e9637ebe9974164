import { basename, dirname, join } from "node:path";
import type { PathSet, RunEffect } from "@gatehouse/bash-ast";
import type { GateContext, Paths } from "../ports.ts";
import { expand, type Root } from "./expand.ts";
import type { ShellEffect } from "./shell-effects.ts";

/** Folders that tools fill, and fill again. Outside a repository nothing shows that these are no sources. */
const OUTPUTS = /^(?:dist|build|_build|target|coverage)$/;
const CACHES =
  /^(?:node_modules|__pycache__|htmlcov|\.?venv|.+\.egg-info|\.(?:next|nuxt|svelte-kit|astro|turbo|vite|cache|parcel-cache|gradle|tox|nox|nyc_output|dart_tool|(?:pytest|mypy|ruff)_cache))$/;
/** Files that tools leave behind. */
const LEFTOVERS =
  /\.(?:py[co]|o|class|tsbuildinfo|log|tmp|pid|orig|rej|prof)$|^(?:\.DS_Store|\.coverage|\.eslintcache|nohup\.out|cover(?:age)?\.out|index\.lock)$/;

/** Whether a folder of this name usually holds what a tool can make again. */
export function isOutputName(name: string): boolean {
  return OUTPUTS.test(name) || CACHES.test(name);
}

/** Each removal looks through all of the call's effects, so a longer script is not looked into. */
const MAX_EFFECTS = 1000;
/** Past so many questions to git or undo in one call, or entries in one walk, the rest count as work. */
const MAX_QUESTIONS = 60;
const MAX_ENTRIES = 20_000;

/** What has been asked about a path during one call. */
const answersOfCall = new WeakMap<Paths, Map<string, boolean>>();

function ask(paths: Paths, key: string, question: () => boolean | undefined): boolean {
  const answers = answersOfCall.get(paths) ?? new Map<string, boolean>();
  answersOfCall.set(paths, answers);
  if (!answers.has(key) && answers.size < MAX_QUESTIONS) answers.set(key, question() === true);
  return answers.get(key) ?? false;
}

/** Whether the path lies in the temp folder, and neither in nor above the project or the home folder. */
function isScratch(path: string, { paths, places }: GateContext): boolean {
  const overlaps = (folder: string): boolean => paths.contains(folder, path) || paths.contains(path, folder);
  const home = paths.resolve(places.home).resolved;
  const folders = [places.tempDir, ...(places.flavor === "posix" ? ["/tmp"] : [])];
  return folders.some((spelled) => {
    const temp = paths.resolve(spelled).resolved;
    if (temp === path || !paths.contains(temp, path) || (overlaps(home) && !paths.contains(home, temp))) return false;
    return ![paths.cwd.resolved, ...(paths.repository()?.worktrees ?? [])].some(overlaps);
  });
}

/** Whether the path is, or lies in, a folder of build output with no tracked file. */
function isRebuilt(path: string, paths: Paths): boolean {
  const tops = [paths.cwd.resolved, ...(paths.repository()?.worktrees ?? [])];
  const top = tops.find((folder) => paths.contains(folder, path));
  for (let folder = path; top !== undefined && folder.length > top.length; folder = dirname(folder)) {
    const name = basename(folder);
    const isCache = CACHES.test(name);
    if (!(isCache || OUTPUTS.test(name)) || paths.kind(folder) !== "folder") continue;
    if (paths.kind(join(folder, ".git")) !== undefined) return false;
    // Python's own folders hold nothing else, and there are too many to ask git about each.
    if (name === "__pycache__") return true;
    const isUntracked = (): boolean => (paths.isTracked(folder) ?? !(isCache && !paths.repository())) === false;
    if (ask(paths, `untracked ${folder}`, isUntracked)) return true;
  }
  return false;
}

/** A disk that folds names gives back the stored spelling of a plain file too. */
function isLink(path: string, paths: Paths): boolean {
  const folded = (text: string): string => text.normalize("NFC").toLowerCase();
  return folded(paths.resolve(path).resolved) !== folded(path);
}

/** `path` has no link above its last name. A folder of tracked files is work even if git could bring it back. */
function isDisposable(path: string, byGit: boolean, context: GateContext): boolean {
  const { paths, undo } = context;
  const kind = paths.kind(path);
  if (kind === undefined || isScratch(path, context) || isLink(path, paths)) return true;
  if ((kind === "file" && LEFTOVERS.test(basename(path))) || isRebuilt(path, paths)) return true;
  const canRestore = (place: string): boolean => ask(paths, `restores ${place}`, () => paths.canGitRestore(place));
  if (byGit && kind === "file" && (canRestore(dirname(path)) || canRestore(path))) return true;
  return ask(paths, `made ${path}`, () => undo?.keeper.madeBySession(path));
}

function lossIn({ path, filter, searched }: Root, sweeps: boolean, context: GateContext): string | undefined {
  const { paths } = context;
  const followsLink = filter !== undefined || /[\\/]\.?$/.test(path);
  const root = (followsLink ? paths.resolve(path) : paths.resolveEntry(path)).resolved;
  const isFolder = paths.kind(root) === "folder";
  // Without `-r`, a folder stays.
  if (isFolder && !filter && !sweeps) return undefined;
  if (isDisposable(root, !filter, context)) return undefined;
  if (!isFolder || !filter || (sweeps && !searched)) return root;
  let [loss, seen]: [string | undefined, number] = [undefined, 0];
  const isWhole = paths.walk(paths.resolve(root), filter, ({ spelled, kind }) => {
    const entry = paths.resolveEntry(spelled).resolved;
    const goes = kind === "file" || (kind === "folder" && sweeps);
    if (++seen > MAX_ENTRIES || (goes && !isDisposable(entry, !sweeps, context))) loss = entry;
    return loss === undefined ? undefined : "stop";
  });
  return loss ?? (isWhole ? undefined : root);
}

/** The places that the call moves or links something to before this command. That work is not on the disk there yet. */
function arrivalsBefore(run: RunEffect, effects: readonly ShellEffect[], paths: Paths): Root[] | undefined {
  const arrivals: Root[] = [];
  const writes = effects.flatMap((effect) =>
    effect.kind === "write" && effect.span.start < run.span.start ? effect : [],
  );
  const movers = new Set(writes.flatMap(({ program, removes }) => (removes && program !== "rm" ? [program] : [])));
  for (const { program, removes, target } of writes) {
    if (removes || (program !== "ln" && !movers.has(program))) continue;
    const expansion = expand(target, paths);
    if (typeof expansion === "string") return undefined;
    arrivals.push(...expansion.roots);
  }
  return arrivals;
}

/** A pattern such as `/tmp/*` takes other programs' files too. */
function takesAllOfTemp(set: PathSet, { places }: GateContext): boolean {
  return set.kind === "glob" && ["/tmp", places.tempDir].some((temp) => set.pattern === `${temp}/*`);
}

/** The first work that a command's removals would lose for good: its path if that is known, or else `true`. */
export function lossOf(run: RunEffect, effects: readonly ShellEffect[], context: GateContext): string | boolean {
  const { paths } = context;
  const arrivals = effects.length > MAX_EFFECTS ? undefined : arrivalsBefore(run, effects, paths);
  if (!arrivals) return true;
  const places = arrivals.map(({ path }) => paths.resolve(path).resolved);
  for (const set of run.discards ?? []) {
    const expansion = expand(set, paths);
    if (typeof expansion === "string" || takesAllOfTemp(set, context)) return true;
    // A pattern also matches what has not arrived yet.
    const listed = expansion.listed.map((folder) => paths.resolve(folder).resolved);
    const arrival = places.find((place) => listed.some((folder) => paths.contains(folder, place)));
    if (arrival !== undefined) return arrival;
    for (const root of expansion.roots) {
      const { resolved } = paths.resolve(root.path);
      if (places.some((place) => paths.contains(place, resolved) || paths.contains(resolved, place))) return resolved;
      const loss = lossIn(root, run.risk === "destroys", context);
      if (loss !== undefined) return loss;
    }
  }
  return false;
}
