import type { Rule } from "@gatehouse/rule-engine";
import type { Draft, Scene, Touch } from "../ports.ts";
import { touchDraft } from "./touch-draft.ts";

type Disk = Pick<Scene, "paths" | "places">;

/** Something that controls the agent: its name as a rule would spell it, and where it is. */
interface Control {
  name: string;
  path: string;
}

/** Git's config and hooks in any repository, submodule or worktree, and `.git` itself, which can point elsewhere. */
const GIT_CONTROL =
  /(?:^|[\\/])\.git(?:$|[\\/](?:(?:modules|worktrees)[\\/].+[\\/])?(?:config(?:\.worktree)?$|(hooks)(?:$|[\\/])))/i;

const POLICY_FILE = "extensions/pi-permission-system/config.json";

export function controlsAgentRule(name: string): Rule {
  return { surface: "self-protection", pattern: name, action: "ask", origin: "builtin" };
}

function controls({ paths, places }: Disk): Control[] {
  const project = paths.cwd.resolved;
  const agent = paths.display(places.agentDir);
  // The inner places count apart because each may be a link into, say, a dotfiles repository.
  const inner = ["", "/agents", "/settings.json", `/${POLICY_FILE}`];
  return [
    ...inner.map((entry) => ({ name: ".pi", path: `${project}/.pi${entry}` })),
    ...inner.map((entry) => ({ name: agent, path: `${places.agentDir}${entry}` })),
    ...(places.sessionFile ? [{ name: "the session's file", path: places.sessionFile }] : []),
    { name: ".git/config", path: `${project}/.git/config` },
    { name: ".git/hooks", path: `${project}/.git/hooks` },
  ];
}

/** Where the controls below a folder are, or would be. */
export function controlsBelow(folder: string, disk: Disk): string[] {
  const places = controls(disk).map(({ path }) => disk.paths.resolve(path).resolved);
  return places.filter((place) => disk.paths.contains(folder, place));
}

function controlReached(touch: Touch, disk: Disk): Control | undefined {
  const { paths } = disk;
  const { spelled, resolved } = touch.path;
  const reached = controls(disk).find((control) => {
    const place = paths.resolve(control.path);
    return paths.contains(place.resolved, resolved) || paths.contains(place.spelled, spelled);
  });
  if (reached) return reached;
  const git = GIT_CONTROL.exec(resolved) ?? GIT_CONTROL.exec(spelled);
  if (git) return { name: git[1] ? ".git/hooks" : ".git/config", path: resolved };
  if (!touch.removes || !touch.folder) return undefined;
  return controls(disk).find(
    ({ path }) => paths.contains(resolved, paths.resolve(path).resolved) && paths.kind(path) !== undefined,
  );
}

function namesLiterally({ pattern, action, origin }: Rule, control: Control, { paths }: Disk): boolean {
  if (action !== "allow" || origin === "builtin" || origin === "preset") return false;
  const text = pattern.replaceAll("\\", "/").replace(/^\$(HOME|\{HOME\})(?=\/)/, "~");
  if (text.startsWith("*") && `${text}/`.includes(`/${control.name}/`)) return true;
  const literalPart = paths.resolve(paths.toolPath(text.replace(/[*?].*/s, ""))).resolved;
  return paths.contains(paths.resolve(control.path).resolved, literalPart);
}

/** Writing what controls the agent asks under any allow, unless one of `others` comes from a rule that names it. */
export function selfProtectionGate(touch: Touch, others: readonly Draft[], disk: Disk): Draft | undefined {
  if (touch.access !== "write" || touch.guess) return undefined;
  const control = controlReached(touch, disk);
  if (!control || others.some(({ finding }) => namesLiterally(finding.rule, control, disk))) return undefined;
  const rule = controlsAgentRule(control.name);
  const { finding, subject } = touchDraft("self-protection", { action: "ask", rule }, touch, disk.paths);
  return { finding: { ...finding, needsHuman: "controls-agent" }, subject };
}
