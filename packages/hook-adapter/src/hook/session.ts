import { join } from "node:path";
import { type GatekeeperOptions, visibleText } from "@gatehouse/gates";
import { fileStore, type Machine, type Notices, openProject, type Project, type RecentCalls } from "@gatehouse/runtime";
import type { HookAgent } from "../agents/agent.ts";
import { digestOf } from "../digest.ts";
import { shellMemory } from "./shell-memory.ts";
import { nameOf, readState, stateFolder, sweep, writeState } from "./state.ts";

/** As long as Claude Code keeps a session that can be resumed. */
const KEPT_MS = 30 * 86_400_000;

export interface SessionOptions {
  agent: HookAgent;
  id: string;
  /** The project's root. */
  root: string;
  machine: Machine;
  gates?: Pick<GatekeeperOptions, "env" | "infrastructureDirs">;
  mcpServers?: readonly string[];
}

/** An agent's session, as one process sees it. */
export interface Session {
  project: Project;
  recent: RecentCalls;
  /** What the user has to be told, safe to print. */
  said(): string | undefined;
}

/** A list that is kept for convenience, so that a fault in keeping it changes no verdict. */
function keptList(file: string): RecentCalls {
  return {
    read() {
      const list = readState(file)?.list;
      return Array.isArray(list) ? list.map(String) : [];
    },
    write(list) {
      try {
        writeState(file, { list });
      } catch {
        // See above.
      }
    },
  };
}

function createNotices(told: RecentCalls, messages: string[]): Notices {
  const say = (message: string): void => void messages.push(`Gatehouse: ${visibleText(message, { multiline: true })}`);
  function once(message: string): void {
    const [known, digest] = [told.read(), digestOf(message)];
    if (known.includes(digest)) return;
    told.write([...known, digest]);
    say(message);
  }
  return {
    say,
    once,
    problems(problems) {
      for (const { position, message, fix } of problems)
        once(`${position ? `${position.file}:${position.line}: ` : ""}${message}${fix ? `\n${fix}` : ""}`);
    },
  };
}

export function openSession({ agent, id, root, machine, gates, mcpServers }: SessionOptions): Session {
  const stem = join(stateFolder(machine.agentDir, "sessions"), `${agent.id}-${nameOf(id)}`);
  const sessionFile = `${stem}.jsonl`;
  const messages: string[] = [];
  const project = openProject({
    cwd: root,
    machine,
    gates: { ...gates, host: agent.profile, isShortLived: true, shellMemory: shellMemory(machine) },
    hostContext: () => ({ sessionFile, mcpServers }),
    session: { id, store: fileStore(sessionFile) },
    notices: createNotices(keptList(`${stem}.told.json`), messages),
  });
  return { project, recent: keptList(`${stem}.recent.json`), said: () => messages.join("\n") || undefined };
}

export function forgetOldSessions({ agentDir }: Machine): void {
  sweep(stateFolder(agentDir, "sessions"), KEPT_MS);
}
