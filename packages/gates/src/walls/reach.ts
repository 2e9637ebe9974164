// The first half of a plan: what a command can reach.
import { posix } from "node:path";
import { skillExtent } from "../gates/skill.ts";
import { editOfPlainFile, PRIVATE_FOLDERS } from "./held.ts";
import type { Grounds, Levels } from "./levels.ts";
import type { Sketch } from "./sketch.ts";
import type { Opening } from "./types.ts";

/** Past this many named files, a call that is seen whole gets their folders: each path costs a mount. */
const MAX_SINGLE_FILES = 200;

interface Reaching extends Grounds {
  sketch: Sketch;
  levels: Levels;
  /** The open folders that have yet to be searched for guarded files. */
  roots: string[];
}

/** Opens a path as far as the rules and approvals let it be. */
function offer(path: string, { sketch, levels, roots, context: { paths } }: Reaching): void {
  const kind = paths.kind(path);
  if (kind === undefined) return;
  const access = levels.of(paths.resolve(path), kind === "folder");
  sketch.widen({ path, access });
  if (kind === "folder" && access !== "hidden") roots.push(path);
}

function openProject(reaching: Reaching): void {
  const { sketch, levels, roots, context } = reaching;
  const { paths } = context;
  const project = paths.cwd.resolved;
  const access = levels.of(paths.cwd, true);
  sketch.set({ path: project, access });
  roots.push(project);

  const repository = paths.repository();
  if (!repository) return;
  // Git takes a file that it cannot see for deleted.
  if (repository.root !== project) {
    sketch.widen({
      path: repository.root,
      access: levels.of(paths.resolve(repository.root), true) === "write" ? "write" : "read",
    });
    roots.push(repository.root);
  }
  // A command can write a `.git` file that points anywhere, so it counts only if the other side bears it out.
  const [, named] = paths.gitPlaces().map((place) => paths.resolve(place).resolved);
  const owner = named?.split("/.git/modules/")[0];
  const submodule =
    owner !== named && owner !== undefined && paths.contains(owner, repository.root) ? named : undefined;
  const folder = repository.id === repository.root ? submodule : repository.id;
  if (folder === undefined) return;
  sketch.widen({ path: folder, access: editOfPlainFile(context) === "deny" ? "read" : "write" });
  roots.push(folder);
}

/** A wider folder is too large to search at each call, and is opened only as far as a call names it. */
function isNarrow(path: string, { context: { paths, places } }: Grounds): boolean {
  return ![places.home, places.tempDir, "/tmp"].some((wide) => paths.contains(path, paths.resolve(wide).resolved));
}

function openStanding(allowed: readonly string[], reaching: Reaching): void {
  const { approvals, context } = reaching;
  const granted = approvals.granted.flatMap(({ grant }) =>
    (grant.kind === "folder" || grant.kind === "path") && grant.access !== "list" ? grant.path : [],
  );
  const skills = context.places.skills.map(({ file }) => skillExtent(file, context));
  const places = new Set([...allowed, ...granted, ...skills].map((path) => context.paths.resolve(path).resolved));
  for (const path of places)
    if (isNarrow(path, reaching) && !context.paths.contains(context.paths.cwd.resolved, path)) offer(path, reaching);
}

/** Inside, /tmp is the session's own, and the sandbox shares it with the host name by name. True if that is all. */
function shareTemp({ path, spelled, access }: Opening, reaching: Reaching): boolean {
  const {
    sketch,
    levels,
    sandbox,
    context: { paths, places },
  } = reaching;
  const top = /^\/tmp\/[^/]+/.exec(spelled)?.[0];
  if (path === "/tmp" || paths.contains(sandbox.tempDir, spelled)) return true;
  if (top === undefined || paths.contains(top, places.home)) return false;
  const resolved = paths.resolve(top);
  const isOwn = paths.contains(sandbox.tempDir, resolved.resolved);
  if (!isOwn && paths.kind(top) === "folder") {
    offer(resolved.resolved, reaching);
    return false;
  }
  if (!isOwn && (resolved.resolved !== top || (access !== "write" && levels.of(resolved, false) !== "write")))
    return false;
  sketch.set({ path: top, access: "write" });
  return true;
}

/** Making, removing or renaming a file takes its folder. The gates have seen that nothing else in it is touched. */
function openWidely({ path, access, folder }: Opening, { sketch, inside, context: { paths } }: Reaching): void {
  const takesFolder = access === "write" || (!folder && inside.opened.length > MAX_SINGLE_FILES);
  let place = takesFolder && posix.dirname(path) !== "/tmp" ? posix.dirname(path) : path;
  while (access === "write" && paths.kind(place) === undefined) place = posix.dirname(place);
  sketch.widen({ path: place, access: access === "write" ? "write" : "read" });
}

function openExactly({ path, access, folder, recursive }: Opening, reaching: Reaching): void {
  const {
    sketch,
    context: { paths },
  } = reaching;
  if (paths.kind(path) === undefined) {
    if (access === "write") sketch.widen({ path, access, ifMissing: "create" });
  } else if (folder && (access === "list" || !(recursive || isNarrow(path, reaching)))) {
    sketch.list(path);
  } else offer(path, reaching);
}

/** Opens the project, what rules and approvals allow, and what the call names. `allowed` is where rules allow. */
export function openPaths(allowed: readonly string[], sketch: Sketch, levels: Levels, grounds: Grounds): string[] {
  const reaching: Reaching = { ...grounds, sketch, levels, roots: [] };
  const {
    inside,
    context: { paths },
  } = grounds;
  openProject(reaching);
  const outside = inside.opened.filter(
    ({ path }) => ![paths.cwd.resolved, ...PRIVATE_FOLDERS].some((folder) => paths.contains(folder, path)),
  );
  const named = outside.filter((opening) => !shareTemp(opening, reaching));
  const open = inside.seen === "all" ? openWidely : openExactly;
  // Writes come first: a read-only entry in a folder that is then opened for writing would stay in the way.
  for (const opening of named) if (opening.access === "write") open(opening, reaching);
  openStanding(allowed, reaching);
  for (const opening of named) if (opening.access !== "write") open(opening, reaching);
  // Git prunes a worktree that it cannot see.
  for (const tree of paths.repository()?.worktrees ?? []) sketch.widen({ path: `${tree}/.git`, access: "read" });
  return reaching.roots;
}
