import type { ResolvedPath } from "@gatehouse/path-normalizer";
import type { Rule } from "@gatehouse/rule-engine";
import type { Draft, Paths, Scene, Touch } from "../ports.ts";
import { removesItself, touchDraft } from "./touch-draft.ts";

type Disk = Pick<Scene, "paths" | "places">;

/** Something that controls the agent: its name as a rule would spell it, and where it is. */
interface Control {
  name: string;
  place: ResolvedPath;
}

/** Git's config and hooks in any repository, submodule or worktree, and `.git` itself, which can point elsewhere. */
const GIT_CONTROL =
  /(?:^|[\\/])\.git(?:$|[\\/](?:(?:modules|worktrees)[\\/].+[\\/])?(?:config(?:\.worktree)?$|commondir$|(hooks)(?:$|[\\/])))/i;

const POLICY = "/extensions/pi-permission-system";
/** These count apart because each may be a link into, say, a dotfiles repository. */
const PI_ENTRIES = ["", "/agents", "/settings.json", "/extensions", POLICY, `${POLICY}/config.json`];

export function controlsAgentRule(name: string): Rule {
  return { surface: "self-protection", pattern: name, action: "ask", origin: "builtin" };
}

function gitControls(place: string, paths: Paths): Control[] {
  if (paths.kind(place) === "file") return [{ name: ".git/config", place: paths.resolve(place) }];
  return ["config", "config.worktree", "commondir", "hooks"].map((entry) => ({
    name: entry === "hooks" ? ".git/hooks" : ".git/config",
    place: paths.resolve(`${place}/${entry}`),
  }));
}

const controlsOfCall = new WeakMap<Paths, Control[]>();

function controls({ paths, places }: Disk): Control[] {
  const known = controlsOfCall.get(paths);
  if (known) return known;
  const project = paths.cwd.resolved;
  const pi = (name: string, folder: string): Control[] =>
    PI_ENTRIES.map((entry) => ({ name, place: paths.resolve(folder + entry) }));
  const git = new Set([paths.resolve(`${project}/.git`).spelled, ...paths.gitPlaces()]);
  const found = [
    ...pi(paths.display(places.agentDir), places.agentDir),
    ...pi(".pi", `${project}/.pi`),
    ...(places.sessionFile ? [{ name: "the session's file", place: paths.resolve(places.sessionFile) }] : []),
    ...[...git].flatMap((place) => gitControls(place, paths)),
  ];
  controlsOfCall.set(paths, found);
  return found;
}

/** Where the controls below a folder are, or would be. */
export function controlsBelow(folder: string, disk: Disk): string[] {
  return controls(disk)
    .map(({ place }) => place.resolved)
    .filter((place) => disk.paths.contains(folder, place));
}

function controlsReached(touch: Touch, disk: Disk): Control[] {
  const { path } = touch;
  const { paths } = disk;
  const isReached = ({ place: { spelled, resolved } }: Control): boolean =>
    paths.contains(resolved, path.resolved) || paths.contains(spelled, path.spelled);
  const isRemoved = ({ place: { spelled, resolved } }: Control): boolean =>
    (paths.contains(path.resolved, resolved) || paths.contains(path.spelled, spelled)) &&
    paths.kind(resolved) !== undefined;
  const inAnyRepository = [path.resolved, path.spelled].flatMap((text) => {
    const match = GIT_CONTROL.exec(text);
    if (!match) return [];
    const place = paths.resolve(text.slice(0, match.index + match[0].length));
    return [{ name: match[1] ? ".git/hooks" : ".git/config", place }];
  });
  const removed = removesItself(touch) && paths.kind(path.spelled) === "folder" ? controls(disk).filter(isRemoved) : [];
  return [...controls(disk).filter(isReached), ...inAnyRepository, ...removed];
}

function namesLiterally({ pattern, action, origin }: Rule, control: Control, { paths }: Disk): boolean {
  if (action !== "allow" || origin === "builtin" || origin === "preset") return false;
  const text = pattern.replaceAll("\\", "/").replace(/^\$(HOME|\{HOME\})(?=\/)/, "~");
  if (text.startsWith("*") && `${text}/`.includes(`/${control.name}/`)) return true;
  const literalPart = paths.resolve(paths.toolPath(text.replace(/[*?].*/s, ""))).resolved;
  return paths.contains(control.place.resolved, literalPart);
}

/** A proven write to what controls the agent asks under any allow, unless a rule among `others` names it. */
export function selfProtectionGate(touch: Touch, others: readonly Draft[], disk: Disk): Draft | undefined {
  if (touch.access !== "write" || touch.guess) return undefined;
  const reached = controlsReached(touch, disk);
  const named = reached.filter((control) => others.some(({ finding }) => namesLiterally(finding.rule, control, disk)));
  const control = reached.find(({ name }) => !named.some((lifted) => lifted.name === name));
  if (!control) return undefined;
  const rule = controlsAgentRule(control.name);
  const result = touchDraft("self-protection", { action: "ask", rule }, touch, disk.paths);
  result.finding.needsHuman = "controls-agent";
  return result;
}
