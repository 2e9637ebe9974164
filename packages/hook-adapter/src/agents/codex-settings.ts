import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { fieldOf } from "@gatehouse/runtime";
import { readSmallFile } from "@gatehouse/session-store";
import { digestOf } from "../digest.ts";
import { peekJson } from "../install/settings-file.ts";
import { loadToml } from "../libraries.ts";
import type { Obstacle, Place, Registration } from "./agent.ts";

/** Spelled as Codex spells it in its record of trust: with links resolved only if the variable names it. */
export function userFolder({ env, home }: Place): string {
  const moved = env.CODEX_HOME;
  if (!moved) return join(home, ".codex");
  return existsSync(moved) ? realpathSync(moved) : moved;
}

/** The feature's name, and its older one, which counts where the first is not set. */
const SWITCHES = ["hooks", "codex_hooks"];

const at = (value: unknown, ...keys: string[]): unknown => keys.reduce(fieldOf, value);

function readToml(file: string): unknown {
  const text = readSmallFile(file);
  try {
    return typeof text === "string" ? loadToml().parse(text) : undefined;
  } catch {
    // Codex refuses to start, and says why.
    return undefined;
  }
}

/** The folder and those above it, up to its repository's root. Codex reads the `.codex` of each. */
function projectFolders(cwd: string): string[] {
  const folders = [cwd];
  for (let folder = cwd; !existsSync(join(folder, ".git")); folder = dirname(folder)) {
    if (folder === dirname(folder)) return [cwd];
    folders.push(dirname(folder));
  }
  return folders;
}

/** The key under `hooks.state` at which Codex notes that the user trusts a hook, and the hash that it notes. */
export function trustRecord({ file, event, at: place, matcher, hook }: Registration): { key: string; hash: string } {
  const name = event.replace(/\B[A-Z]/g, "_$&").toLowerCase();
  const { command, onFailure, timeout, type } = hook;
  const hooks = [{ async: hook.async ?? false, command, onFailure, timeout, type }];
  return { key: [file, name, ...place].join(":"), hash: `sha256:${digestOf({ event_name: name, hooks, matcher })}` };
}

/** Codex passes over the whole file for either of these. */
function fileObstacles(file: string): Obstacle[] {
  const because = (cause: string, mend: string): Obstacle => ({ message: `Codex ignores ${file}, ${cause}`, mend });
  const unknown = Object.keys(peekJson(file)).filter((key) => key !== "hooks" && key !== "description");
  const hasMark = readFileSync(file, "utf8").startsWith("\ufeff");
  return [
    ...unknown.map((key) => because(`because it does not know the key "${key}"`, "Remove that key.")),
    ...(hasMark ? [because("because it starts with a byte order mark", "Save it as UTF-8 without one.")] : []),
  ];
}

export function codexObstacles(registered: readonly Registration[], place: Place): Obstacle[] {
  const userFile = join(userFolder(place), "config.toml");
  const config = readToml(userFile);
  const folders = projectFolders(place.cwd);
  const found = [...new Set(registered.map(({ file }) => file))].flatMap(fileObstacles);

  // A project's switch counts as soon as the project is trusted, so it is named either way.
  for (const file of new Set([...folders.map((folder) => join(folder, ".codex", "config.toml")), userFile])) {
    const features = at(readToml(file), "features");
    const key = SWITCHES.find((name) => at(features, name) !== undefined);
    if (key && at(features, key) === false)
      found.push({ message: `${file} switches hooks off`, mend: `Remove \`${key} = false\` from its [features].` });
  }

  const isUsers = ({ file }: Registration): boolean => dirname(file) === dirname(userFile);
  const isTrusted = folders.some((folder) => at(config, "projects", folder, "trust_level") === "trusted");
  if (!isTrusted && !registered.some(isUsers))
    found.push({
      message: "Codex does not trust this project, so it does not read the project's hooks",
      mend: "Start `codex` here, and trust the folder.",
    });

  const runs = (registration: Registration): boolean => {
    const { key, hash } = trustRecord(registration);
    const state = at(config, "hooks", "state", key);
    return (isTrusted || isUsers(registration)) && at(state, "trusted_hash") === hash && at(state, "enabled") !== false;
  };
  const skipped = new Set(registered.map(({ event }) => event));
  for (const { event } of registered.filter(runs)) skipped.delete(event);
  if (skipped.size > 0)
    found.push({
      message: `Codex skips a hook that you have not trusted, without a word: ${[...skipped].join(", ")}`,
      mend: 'Start `codex`, and trust Gatehouse\'s hooks at "Hooks need review", or under `/hooks`.',
    });
  return found;
}
