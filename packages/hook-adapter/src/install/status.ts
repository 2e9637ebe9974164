import { existsSync } from "node:fs";
import { messageOf } from "@gatehouse/runtime";
import type { HookAgent, Obstacle, Place, Registration } from "../agents/agent.ts";
import { CALL_EVENT } from "../hook/protocol.ts";
import { registrationsIn } from "./registrations.ts";
import { readSettings } from "./settings-file.ts";

export interface HookStatus {
  /** The settings files that register the hook for calls. */
  files: string[];
  /** The agent is guarded in this project if there is a file and no obstacle. */
  obstacles: Obstacle[];
}

/** The absolute paths among a command's words, as `install` quotes them. */
function pathsIn(command: string): string[] {
  const words = command.match(/(?:'[^']*'|"[^"]*"|\\'|[^\s'"])+/g) ?? [];
  const plain = words.map((word) => word.replace(/'([^']*)'|"([^"]*)"|\\(')/g, "$1$2$3"));
  return plain.filter((word) => /^(?:[A-Za-z]:)?\//.test(word));
}

function faultOf({ file, matcher, hook }: Registration): string | undefined {
  const missing = pathsIn(String(hook.command)).find((path) => !existsSync(path));
  if (missing) return `The hook in ${file} runs ${missing}, which is gone, so every call is blocked`;
  if (matcher !== undefined && !["*", "", ".*"].includes(String(matcher)))
    return `The hook in ${file} sees only some tools`;
  if (hook.onFailure !== "block" || hook.async) return `The hook in ${file} lets a call go on when it fails`;
  return undefined;
}

/** Whether the agent would run Gatehouse's hook in a project. */
export function hookStatus(agent: HookAgent, place: Place): HookStatus {
  const registered: Registration[] = [];
  const obstacles: Obstacle[] = [];
  const userFile = agent.settingsFile("user", place);
  const mendOf = (file: string): string =>
    `Run \`gatehouse install ${agent.id}${file === userFile ? "" : " --project"}\`.`;
  const local = agent.localSettingsFile ? [agent.localSettingsFile(place)] : [];
  for (const file of new Set([userFile, agent.settingsFile("project", place), ...local])) {
    try {
      registered.push(...registrationsIn(readSettings(file).value, file, agent));
    } catch (error) {
      obstacles.push({ message: messageOf(error).replace(/\.$/, ""), mend: "" });
    }
  }
  const guards = registered.filter(({ event }) => event === CALL_EVENT);
  for (const guard of guards) {
    const message = faultOf(guard);
    if (message) obstacles.push({ message, mend: mendOf(guard.file) });
  }
  if (guards.length > 0) obstacles.push(...agent.obstacles(registered, place));
  return { files: [...new Set(guards.map(({ file }) => file))], obstacles };
}
