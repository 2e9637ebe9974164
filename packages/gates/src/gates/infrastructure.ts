import type { FileAccess, GateContext } from "../ports.ts";

/** Whether this only reads the agent's own code, docs or resources, or a file that it left for the model. */
export function isInfrastructure({ access, path, folder }: FileAccess, { rules, paths, places }: GateContext): boolean {
  if (access === "write") return false;
  const real = (place: string): string => paths.resolve(place).resolved;
  const isUnder = (place: string): boolean => paths.contains(real(place), path.resolved);

  const own = places.host.ownFiles(places);
  const temp = real(places.tempDir);
  const nameInTemp = path.resolved.slice(temp.length).replace(/^[\\/]/, "");
  if (paths.contains(temp, path.resolved) && own.inTemp?.test(nameInTemp)) return true;

  const kept = [...(own.private ?? []), ...places.agents.flatMap((agent) => agent.credentials(places))].map(real);
  const holds = (place: string): boolean => paths.contains(path.resolved, place) && paths.kind(place) !== undefined;
  if (kept.some(isUnder) || (access === "read" && folder && kept.some(holds))) return false;
  if (own.folders.some(isUnder)) return true;
  if (rules.isInfrastructure(path.resolved)) return true;
  return !isUnder(places.agentDir) && places.infrastructureDirs.some(isUnder);
}
