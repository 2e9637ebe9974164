import { createHash } from "node:crypto";
import { olderPiPaths, type PathBase, piPaths } from "@gatehouse/path-normalizer";
import { gitBash } from "./places.ts";
import type { AgentCommand, HostMachine, HostProfile, PathMeanings } from "./profile.ts";

const POLICY = "extensions/pi-permission-system";
const ENTRIES = ["agents", "settings.json", "mcp.json", "trust.json", "extensions", POLICY, `${POLICY}/config.json`];
/** The parts of the agent folder that hold no credentials, sessions or logs. */
const RESOURCES = [
  ...["agents", "extensions", "git", "npm", "prompts", "skills", "themes"],
  ...["settings.json", "SYSTEM.md", "APPEND_SYSTEM.md", "AGENTS.md"],
];
const PRIVATE = [`${POLICY}/logs`, `${POLICY}/approvals.json`];
/** A tool's long output, or a pasted screenshot. */
const TEMP_FILE =
  /^pi-(?:[a-z-]+-[0-9a-f]{8,}\.(?:log|txt)|clipboard-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\.(?:png|jpe?g|gif|webp))$/;
/** What is left of a name of 64 characters beside its hash. */
const MCP_STEM_LENGTH = 55;

const COMMAND: AgentCommand = {
  program: "pi",
  packages: ["@earendil-works/pi-coding-agent", "@mariozechner/pi-coding-agent"],
  changes: ["install", "remove", "uninstall", "update", "config", "mcp *", "auth login", "auth logout"],
  loosens: ["--no-extensions", "-ne", "--agent-dir", "--approve", "-a", "--auto-approve", "--permissions=autonomous"],
  variables: ["PI_CODING_AGENT_DIR", "HOME"],
};

/** The release that runs says what a path is taken for. What the other would open counts too, if it exists. */
function pathMeanings(spelled: string, tool: string, base: PathBase, isOlder: boolean | undefined): PathMeanings {
  const releases = [piPaths(spelled, base), olderPiPaths(spelled, base)];
  if (isOlder) releases.reverse();
  return {
    taken: releases.slice(0, isOlder === undefined ? 2 : 1).map(({ written }) => written),
    possible: releases.flatMap(({ written, retries }) => (tool === "write" ? [written] : [written, ...retries])),
  };
}

function shells(machine: HostMachine): string[] {
  return process.platform === "win32" ? gitBash(machine) : ["/bin/bash", "bash", "sh"];
}

/** Pi, in the release that `version` names. With none, a path is taken for what any supported release takes it for. */
export function piProfile(version?: string): HostProfile {
  const isOlder = version === undefined ? undefined : /^(?:0\.|1\.(?:\d|10)\.)/.test(version);
  return {
    name: "Pi",
    command: COMMAND,
    projectControls: [{ path: ".pi", entries: ENTRIES }],
    machineControls: ({ agentDir }) => [{ path: agentDir, entries: ENTRIES }],
    credentials: ({ agentDir }) => [`${agentDir}/auth.json`],
    pathMeanings: (spelled, tool, base) => pathMeanings(spelled, tool, base, isOlder),
    shells,
    ownFiles: ({ agentDir }) => ({
      folders: RESOURCES.map((entry) => `${agentDir}/${entry}`),
      private: PRIVATE.map((entry) => `${agentDir}/${entry}`),
      inTemp: TEMP_FILE,
    }),
    hashedMcpName(server, tool) {
      const stem = `mcp__${server}__${tool}`.replace(/\W/g, "_").slice(0, MCP_STEM_LENGTH);
      return `${stem}_${createHash("sha256").update(`${server}\0${tool}`).digest("hex").slice(0, 8)}`;
    },
  };
}
