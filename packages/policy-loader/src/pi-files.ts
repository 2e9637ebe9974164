import { join, resolve } from "node:path";

/** The places of the files that Gatehouse reads and writes. */
export interface GatehouseFiles {
  globalConfig: string;
  projectConfig: string;
  approvals: string;
  reviewLog: string;
  debugLog: string;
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
    projectConfig: join(piProjectDir(cwd), EXTENSION, "config.json"),
    approvals: join(folder, "approvals.json"),
    reviewLog: join(folder, "logs", "pi-permission-system-permission-review.jsonl"),
    debugLog: join(folder, "logs", "pi-permission-system-debug.jsonl"),
  };
}

/** Pi's folder in a project. */
export function piProjectDir(folder: string): string {
  return join(folder, ".pi");
}

/** The files of an older layout, which give settings and no rules. */
export function legacyFiles(agentDir: string, cwd: string): { global: string; project: string } {
  const name = "pi-permissions.jsonc";
  return { global: join(agentDir, name), project: join(piProjectDir(cwd), "agent", name) };
}
