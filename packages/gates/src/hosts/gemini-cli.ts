import { foldersOf, managedFolder, namedBy } from "./places.ts";
import type { AgentFiles, HostMachine } from "./profile.ts";

const ENTRIES = ["settings.json", "policies", "extensions", "trustedFolders.json", "trusted_hooks.json", ".env"];
const MANAGED = managedFolder("gemini-cli", "GeminiCli", "C:/ProgramData/gemini-cli");
const CREDENTIALS = ["oauth_creds.json", "mcp-oauth-tokens.json"];

const folders = (machine: HostMachine): string[] => foldersOf("", "GEMINI_CLI_HOME", machine, "/.gemini");

export const geminiCliFiles: AgentFiles = {
  command: {
    program: "gemini",
    packages: ["@google/gemini-cli"],
    changes: ["mcp *", "extensions *", "extension *", "hooks *", "skills *"],
    loosens: ["--yolo", "-y", "--approval-mode=yolo"],
    variables: ["GEMINI_CLI_HOME", "HOME"],
  },
  projectControls: [{ path: ".gemini", entries: ENTRIES }],
  machineControls: (machine) => [
    ...folders(machine).map((path) => ({ path, entries: ENTRIES })),
    ...[MANAGED, ...namedBy(["GEMINI_CLI_SYSTEM_SETTINGS_PATH"], machine)].map((path) => ({ path })),
  ],
  credentials: (machine) => folders(machine).flatMap((folder) => CREDENTIALS.map((file) => `${folder}/${file}`)),
};
