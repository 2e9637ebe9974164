import { isAbsolute, join, relative, resolve, sep } from "node:path";
import type { Origin } from "@gatehouse/rule-engine";

/** Whose policy to load. */
export interface LoadOptions {
  /** Pi's agent folder. */
  agentDir: string;
  cwd: string;
  home: string;
  tempDir: string;
  /** The active agent, whose frontmatter adds rules. */
  agentName?: string;
  /** Otherwise the project's files can only make decisions stricter. */
  projectMayLoosen: boolean;
  /** Stands in place of all other files. It must exist. */
  configFile?: string;
}

/** The places of the files that Gatehouse reads and writes. */
export interface GatehouseFiles {
  globalConfig: string;
  projectConfig: string;
  approvals: string;
  reviewLog: string;
  debugLog: string;
}

export interface PolicyFile {
  file: string;
  origin: Origin;
  kind: "config" | "agent" | "legacy";
  required?: boolean;
}

const EXTENSION = join("extensions", "pi-permission-system");

/** Pi's agent folder: `$PI_CODING_AGENT_DIR`, or `~/.pi/agent`. */
export function piAgentDir(env: Readonly<Record<string, string | undefined>>, home: string): string {
  const configured = env.PI_CODING_AGENT_DIR;
  if (!configured) return join(home, ".pi", "agent");
  return resolve(configured.replace(/^~(?=$|[\\/])/, () => home));
}

/** Configs and logs are where pi-permission-system keeps them. */
export function gatehouseFiles(agentDir: string, cwd: string): GatehouseFiles {
  const folder = join(agentDir, EXTENSION);
  return {
    globalConfig: join(folder, "config.json"),
    projectConfig: join(cwd, ".pi", EXTENSION, "config.json"),
    approvals: join(folder, "approvals.json"),
    reviewLog: join(folder, "logs", "pi-permission-system-permission-review.jsonl"),
    debugLog: join(folder, "logs", "pi-permission-system-debug.jsonl"),
  };
}

/** An agent's name comes from the session, so it may not lead out of the folder. */
function agentFile(folder: string, name: string | undefined, origin: Origin): PolicyFile[] {
  if (!name || name.includes("\0") || isAbsolute(name)) return [];
  const file = join(folder, `${name}.md`);
  return relative(folder, file).startsWith(`..${sep}`) ? [] : [{ file, origin, kind: "agent" }];
}

/** Every file that could add to the policy, the winning one last. */
export function policyFiles({ agentDir, cwd, agentName, configFile }: LoadOptions): PolicyFile[] {
  if (configFile !== undefined)
    return [{ file: resolve(configFile), origin: "global", kind: "config", required: true }];
  const { globalConfig, projectConfig } = gatehouseFiles(agentDir, cwd);
  const files: PolicyFile[] = [
    { file: join(agentDir, "pi-permissions.jsonc"), origin: "global", kind: "legacy" },
    { file: globalConfig, origin: "global", kind: "config" },
    { file: join(cwd, ".pi", "agent", "pi-permissions.jsonc"), origin: "project", kind: "legacy" },
    { file: projectConfig, origin: "project", kind: "config" },
    ...agentFile(join(agentDir, "agents"), agentName, "agent"),
    ...agentFile(join(cwd, ".pi", "agents"), agentName, "project-agent"),
  ];
  // In the home folder, a project's file can be the user's own.
  return files.filter(({ file }, i) => files.findIndex((other) => other.file === file) === i);
}
