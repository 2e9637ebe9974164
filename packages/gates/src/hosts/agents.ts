import { claudeCodeProfile } from "./claude-code.ts";
import { codexProfile } from "./codex.ts";
import { geminiCliFiles } from "./gemini-cli.ts";
import { openCodeFiles } from "./opencode.ts";
import { piProfile } from "./pi.ts";
import { configFolders } from "./places.ts";
import type { AgentFiles, HostMachine } from "./profile.ts";

const gatehouseFiles: AgentFiles = {
  command: {
    program: "gatehouse",
    packages: ["@gatehouse/cli"],
    script: /\bcli\/dist\/bin\.js$/,
    changes: ["approve", "trust", "hook", "install", "uninstall", "init", "undo", "approvals revoke"],
    looks: ["undo list"],
  },
  projectControls: [{ path: ".gatehouse", entries: ["config.json"] }, { path: "node_modules/@gatehouse" }],
  machineControls: (machine) => configFolders("gatehouse", machine).map((path) => ({ path, entries: ["config.json"] })),
  credentials: () => [],
};

/** One agent can loosen another, so every host guards the files of all. */
export const KNOWN_AGENTS: readonly AgentFiles[] = [
  piProfile(),
  claudeCodeProfile,
  codexProfile,
  geminiCliFiles,
  openCodeFiles,
  gatehouseFiles,
];

/** Where the known agents keep their credentials on this machine, for a policy's `secrets`. */
export function agentCredentials(machine: HostMachine): string[] {
  return KNOWN_AGENTS.flatMap((agent) => agent.credentials(machine));
}
