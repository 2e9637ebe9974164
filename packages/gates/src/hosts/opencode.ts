import { configFolders, foldersOf, namedBy } from "./places.ts";
import type { AgentFiles } from "./profile.ts";

const CONFIGS = ["opencode.json", "opencode.jsonc"];
const ENTRIES = [...CONFIGS, "plugins"];

export const openCodeFiles: AgentFiles = {
  command: {
    program: "opencode",
    packages: ["opencode-ai"],
    changes: ["mcp *", "plugin *", "agent create", "uninstall"],
    loosens: ["--dangerously-skip-permissions", "--pure"],
    variables: ["OPENCODE_PERMISSION", "OPENCODE_CONFIG", "OPENCODE_CONFIG_CONTENT", "OPENCODE_CONFIG_DIR", "HOME"],
  },
  projectControls: [{ path: ".opencode", entries: ENTRIES }, ...CONFIGS.map((path) => ({ path }))],
  machineControls: (machine) =>
    [
      ...configFolders("opencode", machine),
      ...namedBy(["OPENCODE_CONFIG", "OPENCODE_CONFIG_DIR"], machine),
      "/etc/opencode",
    ].map((path) => ({ path, entries: ENTRIES })),
  credentials: (machine) =>
    ["auth.json", "mcp-auth.json"].flatMap((file) =>
      foldersOf(".local/share", "XDG_DATA_HOME", machine, `/opencode/${file}`),
    ),
};
