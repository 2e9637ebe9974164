import type { ResolvedPath } from "@gatehouse/path-normalizer";
import type { Rule } from "@gatehouse/rule-engine";
import type { FileAccess, GateContext, GateResult, Paths } from "../ports.ts";
import { fileResult, removesItself } from "./file-result.ts";

type Where = Pick<GateContext, "paths" | "places">;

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

function controls({ paths, places }: Where): Control[] {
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
export function controlsBelow(folder: string, where: Where): string[] {
  return controls(where)
    .map(({ place }) => place.resolved)
    .filter((place) => where.paths.contains(folder, place));
}

function controlsReached(file: FileAccess, where: Where): Control[] {
  const { path } = file;
  const { paths } = where;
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
  const removed = removesItself(file) && paths.kind(path.spelled) === "folder" ? controls(where).filter(isRemoved) : [];
  return [...controls(where).filter(isReached), ...inAnyRepository, ...removed];
}

function namesLiterally({ pattern, action, origin }: Rule, control: Control, { paths }: Where): boolean {
  if (action !== "allow" || origin === "builtin" || origin === "preset") return false;
  const text = pattern.replaceAll("\\", "/").replace(/^\$(HOME|\{HOME\})(?=\/)/, "~");
  if (text.startsWith("*") && `${text}/`.includes(`/${control.name}/`)) return true;
  const literalPart = paths.resolve(paths.toolPath(text.replace(/[*?].*/s, ""))).resolved;
  return paths.contains(control.place.resolved, literalPart);
}

/** A proven write to what controls the agent asks under any allow, unless a rule among `others` names it. */
export function selfProtectionGate(
  file: FileAccess,
  others: readonly GateResult[],
  where: Where,
): GateResult | undefined {
  if (file.access !== "write" || file.guess) return undefined;
  const reached = controlsReached(file, where);
  const named = reached.filter((control) => others.some(({ finding }) => namesLiterally(finding.rule, control, where)));
  const control = reached.find(({ name }) => !named.some((lifted) => lifted.name === name));
  if (!control) return undefined;
  const rule = controlsAgentRule(control.name);
  const result = fileResult("self-protection", { action: "ask", rule }, file, where.paths);
  result.finding.needsHuman = "controls-agent";
  return result;
}
