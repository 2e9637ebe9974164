import type { ResolvedPath } from "@gatehouse/path-normalizer";
import type { Controls } from "../hosts/profile.ts";
import type { GateContext, Paths } from "../ports.ts";
import type { ControlPath } from "../types.ts";

export type Where = Pick<GateContext, "paths" | "places">;

/** Something that controls the agent: its name as a rule would spell it, and where it is. */
export interface Control {
  name: string;
  place: ResolvedPath;
  except?: readonly string[] | undefined;
}

/** Git's config and hooks in any repository, submodule or worktree, and `.git` itself, which can point elsewhere. */
const GIT_CONTROL =
  /\/\.git(?:$|\/(?:(?:modules|worktrees)\/.+\/)?(?:config(?:\.worktree)?$|commondir$|(hooks)(?:$|\/)))/;

/** The project may be copied to a disk that folds names, so the guard folds them everywhere. */
function folded(path: string): string {
  if (!/[^ -[\]-~]/.test(path)) return path.toLowerCase();
  // The way through upper case also joins `ſ` with `s`, as such disks do.
  return path.replaceAll("\\", "/").toUpperCase().toLowerCase().normalize("NFC");
}

/** A folded path with a slash at its end, so that one starts with another only if it is in it. */
function keyOf(path: string): string {
  const text = folded(path);
  return text.endsWith("/") ? text : `${text}/`;
}

function isExcepted(rest: string, except: readonly string[] = []): boolean {
  const names = rest.split("/");
  return except.some((open) => open.split("/").every((name, index) => name === "*" || name === names[index]));
}

function holds(folderKey: string, key: string, except?: Control["except"]): boolean {
  return key.startsWith(folderKey) && !isExcepted(key.slice(folderKey.length), except);
}

function keysOf({ spelled, resolved }: ResolvedPath): ResolvedPath {
  const key = keyOf(resolved);
  return { spelled: spelled === resolved ? key : keyOf(spelled), resolved: key };
}

function controlsAt(name: string, { path, entries = [], except }: Controls, paths: Paths): Control[] {
  const inside = entries.length > 0 && paths.kind(path) === "folder" ? entries : [];
  return [
    { name, place: paths.resolve(path), except },
    ...inside.map((entry) => ({ name, place: paths.resolve(`${path}/${entry}`) })),
  ];
}

function gitControls(place: string, paths: Paths): Control[] {
  if (paths.kind(place) === "file") return [{ name: ".git/config", place: paths.resolve(place) }];
  return ["config", "config.worktree", "commondir", "hooks"].map((entry) => ({
    name: entry === "hooks" ? ".git/hooks" : ".git/config",
    place: paths.resolve(`${place}/${entry}`),
  }));
}

/** The project's folder and those above it, up to its repository's root: an agent reads its settings from any. */
function projectFolders(paths: Paths): string[] {
  const [git] = paths.gitPlaces();
  let folder = paths.cwd.resolved;
  const folders = [folder];
  while (git !== undefined && !paths.contains(folder, git)) {
    folder = paths.resolve(`${folder}/..`).resolved;
    folders.push(folder);
  }
  return folders;
}

function findControls({ paths, places }: Where): Control[] {
  const { agents, sessionFile } = places;
  const inProject = projectFolders(paths).flatMap((folder) =>
    agents
      .flatMap(({ projectControls }) => projectControls)
      // Another copy of Gatehouse among the project's dependencies goes with them.
      .filter(({ path }) => !path.startsWith("node_modules/"))
      .flatMap((known) => controlsAt(known.path, { ...known, path: `${folder}/${known.path}` }, paths)),
  );
  // Most of these are missing, which is quickest to see once their folder is known.
  for (const folder of [places.home, `${places.home}/.config`, "/etc"]) paths.resolve(folder);
  const onMachine = agents
    .flatMap((agent) => agent.machineControls(places))
    .flatMap((known) => controlsAt(paths.display(known.path), known, paths));
  const git = new Set([paths.resolve(`${paths.cwd.resolved}/.git`).spelled, ...paths.gitPlaces()]);
  return [
    ...onMachine,
    ...inProject,
    ...(sessionFile ? [{ name: "the session's file", place: paths.resolve(sessionFile) }] : []),
    ...[...git].flatMap((place) => gitControls(place, paths)),
    // These are real paths already.
    ...places.ownCode().map((path) => ({ name: "Gatehouse's code", place: { spelled: path, resolved: path } })),
  ];
}

type KnownControl = Control & { keys: ResolvedPath };

const controlsOfCall = new WeakMap<Paths, KnownControl[]>();

/** The controls of this project and this machine, whether or not they exist. */
export function knownControls(where: Where): KnownControl[] {
  const known =
    controlsOfCall.get(where.paths) ??
    findControls(where).map((control) => ({ ...control, keys: keysOf(control.place) }));
  controlsOfCall.set(where.paths, known);
  return known;
}

/** The controls that a path is in by its names alone, in whatever project. `depth` counts the names up to each. */
export function controlsByName(path: string, { paths, places }: Where): { name: string; depth: number }[] {
  const text = keyOf(path);
  const depthAt = (end: number): number => text.slice(0, end).split("/").length;
  // What a dependency was published with controls nothing.
  const dependencies = `${text}/node_modules/`.indexOf("/node_modules/");
  const found: { name: string; depth: number }[] = [];
  for (const { projectControls } of places.agents)
    for (const { path: name, except } of projectControls) {
      const part = `/${name}/`;
      for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) {
        const counts = at < dependencies || name.startsWith("node_modules/");
        // A project that was checked out in an agent's folder is not made of its settings.
        const checkouts = `${text.slice(0, at + part.length)}worktrees/`;
        const isCheckout = text.startsWith(checkouts) && keyOf(paths.cwd.resolved).startsWith(checkouts);
        if (counts && !isCheckout && !isExcepted(text.slice(at + part.length), except))
          found.push({ name, depth: depthAt(at + part.length - 1) });
      }
    }
  const git = GIT_CONTROL.exec(text.slice(0, -1));
  if (git)
    found.push({
      name: git[1] ? ".git/hooks" : ".git/config",
      depth: depthAt(git.index + git[0].replace(/\/$/, "").length),
    });
  return found;
}

/** The controls that a path is, or is in. */
export function controlsHolding(path: ResolvedPath, where: Where): Control[] {
  const { spelled, resolved } = keysOf(path);
  const known = knownControls(where).filter(
    ({ keys, except }) => holds(keys.resolved, resolved, except) || holds(keys.spelled, spelled, except),
  );
  const named = [...new Set([path.resolved, path.spelled])].flatMap((text) =>
    controlsByName(text, where).map(({ name, depth }) => ({
      name,
      place: where.paths.resolve(text.split(/[\\/]/).slice(0, depth).join("/")),
    })),
  );
  // A known control says it better: `~/.pi/agent`, and not also the `.pi` that it is in.
  const isSaid = ({ place }: Control): boolean => known.some(({ keys }) => holds(keyOf(place.spelled), keys.spelled));
  return [...known, ...named.filter((control) => !isSaid(control))];
}

/** What a sandbox must make read-only. A folder that the project itself is in gives way to its entries. */
export function controlPaths(where: Where, isWritable: (path: string) => boolean = () => true): ControlPath[] {
  const { paths } = where;
  const found = new Map<string, ControlPath>();
  const project = keyOf(paths.cwd.resolved);
  const holdsProject = ({ keys, except }: KnownControl): boolean =>
    holds(keys.resolved, project) && !holds(keys.resolved, project, except);
  for (const control of knownControls(where)) {
    const { name, place } = control;
    if (place.spelled === place.resolved && !isWritable(place.resolved)) continue;
    if (holdsProject(control) || [...found.keys()].some((folder) => paths.contains(folder, place.resolved))) continue;
    const link = paths.resolveEntry(place.spelled).resolved;
    const kind = paths.kind(place.resolved);
    found.set(place.resolved, { name, path: place.resolved, kind, ...(link !== place.resolved && { link }) });
  }
  return [...found.values()];
}
