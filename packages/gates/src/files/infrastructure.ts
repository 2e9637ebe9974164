import type { Scene, Touch } from "../ports.ts";

/** The parts of Pi's agent folder that hold no credentials, sessions or logs. */
const AGENT_ENTRIES = [
  "agents",
  "extensions",
  "git",
  "npm",
  "prompts",
  "skills",
  "themes",
  "settings.json",
  "SYSTEM.md",
  "APPEND_SYSTEM.md",
  "AGENTS.md",
];
const LOGS = "extensions/pi-permission-system/logs";
const OVERFLOW_LOG = /^[\\/]?pi-[a-z-]+-[0-9a-f]{8,}\.(log|txt)$/;

/** Whether this only reads Pi's own code, docs or resources, or the file that a tool's long output went to. */
export function isInfrastructure({ access, path, folder }: Touch, { rules, paths, places }: Scene): boolean {
  if (access === "write") return false;
  const real = (place: string): string => paths.resolve(place).resolved;
  const isUnder = (place: string): boolean => paths.contains(real(place), path.resolved);

  const temp = real(places.tempDir);
  if (paths.contains(temp, path.resolved) && OVERFLOW_LOG.test(path.resolved.slice(temp.length))) return true;

  const logs = real(`${places.agentDir}/${LOGS}`);
  if (paths.contains(logs, path.resolved)) return false;
  if (access === "read" && folder && paths.contains(path.resolved, logs)) return false;
  if (AGENT_ENTRIES.some((entry) => isUnder(`${places.agentDir}/${entry}`))) return true;
  if (rules.isInfrastructure(path.resolved)) return true;
  return !isUnder(places.agentDir) && places.infrastructureDirs.some(isUnder);
}
