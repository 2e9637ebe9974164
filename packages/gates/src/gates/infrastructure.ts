import type { FileAccess, GateContext } from "../ports.ts";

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
/** What stays private even in a folder that is infrastructure. */
const PRIVATE_ENTRIES = [
  "auth.json",
  "extensions/pi-permission-system/logs",
  "extensions/pi-permission-system/approvals.json",
];
const OVERFLOW_LOG = /^[\\/]?pi-[a-z-]+-[0-9a-f]{8,}\.(log|txt)$/;

/** Whether this only reads Pi's own code, docs or resources, or the file that a tool's long output went to. */
export function isInfrastructure({ access, path, folder }: FileAccess, { rules, paths, places }: GateContext): boolean {
  if (access === "write") return false;
  const real = (place: string): string => paths.resolve(place).resolved;
  const isUnder = (place: string): boolean => paths.contains(real(place), path.resolved);

  const temp = real(places.tempDir);
  if (paths.contains(temp, path.resolved) && OVERFLOW_LOG.test(path.resolved.slice(temp.length))) return true;

  const kept = PRIVATE_ENTRIES.map((entry) => real(`${places.agentDir}/${entry}`));
  const holds = (place: string): boolean => paths.contains(path.resolved, place) && paths.kind(place) !== undefined;
  if (kept.some(isUnder) || (access === "read" && folder && kept.some(holds))) return false;
  if (AGENT_ENTRIES.some((entry) => isUnder(`${places.agentDir}/${entry}`))) return true;
  if (rules.isInfrastructure(path.resolved)) return true;
  return !isUnder(places.agentDir) && places.infrastructureDirs.some(isUnder);
}
