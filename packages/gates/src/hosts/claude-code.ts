import { foldersOf, gitBash, managedFolder, namedBy, plainMeanings } from "./places.ts";
import type { HostMachine, HostProfile } from "./profile.ts";

const ENTRIES = ["settings.json", "settings.local.json", "agents", "commands", "hooks", "plugins", "skills"];
/** The folder of an administrator's settings. */
export const CLAUDE_CODE_MANAGED: string = managedFolder("claude-code", "ClaudeCode", "C:/Program Files/ClaudeCode");
/** The model writes its plans and notes with the ordinary tools. */
const NOTES = ["plans", "projects/*/memory"];

const folders = (machine: HostMachine, below?: string): string[] =>
  foldersOf(".claude", "CLAUDE_CONFIG_DIR", machine, below);

/** The shell that the user has chosen, if it is bash or zsh, and else bash. */
function shells(machine: HostMachine): string[] {
  const chosen = namedBy(["CLAUDE_CODE_SHELL", "SHELL"], machine).filter((shell) => /\/(?:ba|z)sh$/.test(shell));
  return [...chosen, ...(process.platform === "win32" ? gitBash(machine) : ["bash", "/bin/bash"])];
}

export const claudeCodeProfile: HostProfile = {
  name: "Claude Code",
  command: {
    program: "claude",
    packages: ["@anthropic-ai/claude-code"],
    changes: ["config *", "mcp *", "plugin *", "plugins *"],
    looks: ["plugin marketplace list", "plugins marketplace list"],
    loosens: [
      ...["--dangerously-skip-permissions", "--allow-dangerously-skip-permissions", "--permission-mode=bypass"],
      ...["--bare", "--safe-mode", "--settings", "--setting-sources"],
    ],
    variables: ["CLAUDE_CONFIG_DIR", "CLAUDE_CODE_SAFE_MODE", "CLAUDE_CODE_SIMPLE", "HOME"],
  },
  projectControls: [
    { path: ".claude", entries: ENTRIES, except: ["worktrees", ...NOTES] },
    { path: ".claude.json" },
    { path: ".mcp.json" },
  ],
  machineControls: (machine) => [
    ...folders(machine).map((path) => ({ path, entries: [...ENTRIES, "shell-snapshots"], except: NOTES })),
    ...[`${machine.home}/.claude.json`, CLAUDE_CODE_MANAGED].map((path) => ({ path })),
  ],
  // `.claude.json` may hold an API key, and the tokens of MCP servers.
  credentials: (machine) => [
    ...folders(machine, "/.credentials.json"),
    `${machine.home}/.claude.json`,
    ...folders(machine, "/.claude.json").slice(1),
  ],
  pathMeanings: plainMeanings,
  shells,
  ownFiles: (machine) => ({
    folders: folders(machine).flatMap((folder) =>
      ["agents", "commands", "plans", "plugins", "rules", "skills", "CLAUDE.md"].map((entry) => `${folder}/${entry}`),
    ),
  }),
};
