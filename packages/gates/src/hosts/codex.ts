import { userInfo } from "node:os";
import { foldersOf, gitBash, plainMeanings } from "./places.ts";
import type { HostMachine, HostProfile } from "./profile.ts";

const ENTRIES = ["config.toml", "hooks.json", "rules", "skills"];
/** What Codex tells its model to read. */
const OWN_READING = ["/skills", "/plugins/cache", "/memories", "/prompts", "/AGENTS.md"];

const folders = (machine: HostMachine, below?: string): string[] => foldersOf(".codex", "CODEX_HOME", machine, below);
const credentials = (machine: HostMachine): string[] =>
  ["/auth.json", "/.credentials.json"].flatMap((file) => folders(machine, file));

function loginShell(): string {
  try {
    return userInfo().shell ?? "";
  } catch {
    // The user has no entry, as in some containers.
    return "";
  }
}

/** Codex goes by the user's account, and not by `$SHELL`. */
function shells(machine: HostMachine): string[] {
  if (process.platform === "win32") return gitBash(machine);
  const others = process.platform === "darwin" ? ["zsh", "bash"] : ["bash", "zsh"];
  return [...[loginShell()].filter((shell) => /\/(?:ba|z)?sh$/.test(shell)), ...others, "/bin/sh"];
}

export const codexProfile: HostProfile = {
  name: "Codex",
  command: {
    program: "codex",
    packages: ["@openai/codex"],
    changes: ["config *", "mcp *", "features *", "plugin *"],
    looks: ["plugin marketplace list"],
    loosens: [
      ...["--dangerously-bypass-approvals-and-sandbox", "--yolo", "--dangerously-bypass-hook-trust"],
      ...["--ignore-user-config", "--ignore-rules", "--disable=hooks"],
      ...["-s", "--sandbox", "-c", "--config"].map((option) => `${option}=danger-full-access`),
      ...["-a", "--ask-for-approval"].map((option) => `${option}=never`),
      ...["-c", "--config"].flatMap((option) => [`${option}=hooks`, `${option}=approval_policy`]),
    ],
    variables: ["CODEX_HOME", "HOME"],
  },
  projectControls: [{ path: ".codex", entries: ENTRIES, except: ["worktrees"] }],
  machineControls: (machine) => [
    ...folders(machine).map((path) => ({ path, entries: ENTRIES, except: ["worktrees"] })),
    { path: "/etc/codex" },
  ],
  credentials,
  pathMeanings: plainMeanings,
  shells,
  typesIntoCommands: true,
  ownFiles: (machine) => ({
    folders: [...OWN_READING.flatMap((entry) => folders(machine, entry)), `${machine.home}/.agents/skills`],
  }),
};
