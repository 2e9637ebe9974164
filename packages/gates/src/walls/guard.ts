// The second half of a plan: what is closed again within what a command can reach.
import { posix } from "node:path";
import type { ResolvedPath, Sieve, WalkEntry } from "@gatehouse/path-normalizer";
import { fileIn, namedByRule } from "../findings/concerns.ts";
import { controlsByName } from "../gates/controls.ts";
import { PRIVATE_FOLDERS } from "./held.ts";
import type { Grounds, Level, Levels } from "./levels.ts";
import type { Sketch } from "./sketch.ts";

const GIT_NAMES = [".git", "config", "config.worktree", "commondir", "hooks"];

/** Searches an open folder for the files that rules guard. Returns what controls an agent in a project below it. */
export function guardBelow(
  path: string,
  sketch: Sketch,
  levels: Levels,
  { inside, sandbox, context }: Grounds,
): string[] {
  const { paths, rules, places } = context;
  const named = namedByRule(context);
  const { plainName, mayMatch } = rules.nameSieve();
  const controls = places.agents.flatMap(({ projectControls }) =>
    projectControls.map((each) => posix.basename(each.path)),
  );
  const controlNames = new Set(inside.seen === "all" ? [] : [...GIT_NAMES, ...controls]);
  const matters = (name: string): boolean => controlNames.has(name) || mayMatch(name);
  const hasCatchAll = ["path_read", "path_write"].some(
    (surface) => rules.decidePath({ surface, forms: [[plainName]] }).action !== "allow",
  );
  const hasOutsideRules = ["external_directory_read", "external_directory_write"].some((surface) =>
    rules.hasSpecificRules(surface),
  );
  // In these folders any file may differ from its folder. Elsewhere only one that a rule names can.
  const thorough = new Set<string>();
  const isThorough = (folder: ResolvedPath): boolean =>
    hasCatchAll || (hasOutsideRules && !paths.isInside(folder)) || named.matches(fileIn(folder, plainName, context));

  const controlsFound: string[] = [];

  function place(entry: WalkEntry, access: Level): void {
    const { resolved, kind } = entry;
    if (access === sketch.levelAt(resolved)) return;
    // A file that would be guarded wherever it lay loses nothing when its folder is renamed.
    const elsewhere = fileIn(fileIn(paths.cwd, plainName, context), posix.basename(resolved), context);
    const isNarrowed = thorough.has(posix.dirname(resolved)) || kind === "folder";
    const movable = kind === "file" && access !== "write" && levels.of(elsewhere, false) === access;
    if (isNarrowed && paths.isInside(entry)) sketch.set({ path: resolved, access, movable });
    else sketch.tighten({ path: resolved, access, movable });
  }

  /** Nothing can be mounted over a link, so what it leads to is guarded in its place. */
  function guardTarget(link: WalkEntry): void {
    const { resolved } = link;
    const asFile = mayMatch(posix.basename(resolved)) && named.matches(link);
    const asFolder = !thorough.has(posix.dirname(resolved)) && named.matches(fileIn(link, plainName, context));
    if (!asFile && !asFolder) return;
    const kind = paths.kind(resolved);
    const target = paths.resolve(resolved);
    const isFolder = asFolder && kind === "folder" && !paths.contains(target.resolved, paths.cwd.resolved);
    if (isFolder || (asFile && kind === "file"))
      sketch.tighten({ path: target.resolved, access: levels.singledOut(target, isFolder) });
  }

  function visit(entry: WalkEntry): undefined {
    const { resolved, kind } = entry;
    const name = posix.basename(resolved);
    if (path === "/" && PRIVATE_FOLDERS.some((folder) => paths.contains(folder, resolved))) return;
    if (kind === "link") {
      guardTarget(entry);
      return;
    }
    const isFolder = kind === "folder";
    if (isFolder && isThorough(entry)) thorough.add(resolved);
    if (isFolder && !sandbox.canList(resolved)) sketch.tighten({ path: resolved, access: "hidden" });
    else if (thorough.has(posix.dirname(resolved)) || (isFolder ? thorough.has(resolved) : named.matches(entry)))
      place(entry, levels.found(entry, isFolder));
    const isControl =
      controlNames.has(name) && !(isFolder && name === ".git") && controlsByName(resolved, context).length > 0;
    if (isControl) controlsFound.push(resolved);
  }

  const root = paths.resolve(path);
  if (!sandbox.canList(path)) sketch.tighten({ path, access: "hidden" });
  if (isThorough(root)) thorough.add(path);
  const sieve: Sieve = (folder) => (thorough.has(folder.resolved) ? undefined : matters);
  if (!paths.walk(root, {}, visit, sieve))
    throw new Error(
      `${paths.display(path)} holds too many files to search for guarded ones, so the command cannot be confined`,
    );
  return controlsFound;
}

/** Hides what rules single out among the toolchains and system folders, which are too large to search. */
export function guardNamed(
  guarded: readonly string[],
  sketch: Sketch,
  levels: Levels,
  { sandbox, context }: Grounds,
): void {
  const { paths, places } = context;
  const base = sandbox.base.filter(({ access }) => access === "read" || access === "cache").map(({ path }) => path);
  const realBase = base.map((path) => paths.resolve(path).resolved);
  for (const spelled of [...guarded, ...base.filter((path) => paths.contains(places.home, path))]) {
    const kind = paths.kind(spelled);
    if (kind === undefined) continue;
    const path = paths.resolve(spelled);
    const otherwise = realBase.some((folder) => paths.contains(folder, path.resolved)) ? "read" : "hidden";
    if (paths.contains(path.resolved, paths.cwd.resolved)) continue;
    sketch.tighten({ path: path.resolved, access: levels.singledOut(path, kind === "folder") }, otherwise);
  }
}

/** A file, or a folder with all that is in it. */
const NAMES_ONE_PLACE = /^([^*?]+?)(\/\*+)?$/;

/** Keeps unseen code from making a file or folder of the project that a rule guards by its whole path. */
export function guardMissing(sketch: Sketch, levels: Levels, { inside, context: { paths, rules } }: Grounds): void {
  if (inside.seen !== "some") return;
  for (const pattern of new Set(["path", "path_write", "write"].flatMap((surface) => rules.patterns(surface)))) {
    const [, spelled, below] = NAMES_ONE_PLACE.exec(pattern) ?? [];
    const place = spelled === undefined ? undefined : paths.resolve(paths.toolPath(spelled));
    if (!place || !paths.isInside(place) || paths.kind(place.resolved) !== undefined) continue;
    if (levels.singledOut(place, below !== undefined) !== "write")
      sketch.tighten({ path: place.resolved, access: "read", ifMissing: "set-aside" });
  }
}
