import { lookUpAddress, processOf } from "./address.ts";
import { readMarker, type Server } from "./marker.ts";
import { childRegistry } from "./registries.ts";

const PARENT_ID_VARIABLES = ["PI_AGENT_ROUTER_PARENT_SESSION_ID", "PI_SUBAGENT_PARENT_SESSION"];

export interface Parent {
  sessionId: string;
  agentDir: string;
  /** Absent if the parent is named but is not serving just now. */
  address?: string | undefined;
}

interface Child {
  env: Readonly<NodeJS.ProcessEnv>;
  sessionId: string;
  agentDir: string;
}

/** The sessions that started this one within this process, nearest first. */
function inProcessAncestors(sessionId: string): string[] {
  const line = [sessionId];
  for (const id of line) {
    const parent = childRegistry().get(id)?.parentSessionId;
    if (parent && !line.includes(parent)) line.push(parent);
  }
  return line.slice(1);
}

/** The nearest session above this one that takes asks, or undefined if this is no subagent. */
export function findParent({ env, sessionId, agentDir }: Child): Parent | undefined {
  const servers = readMarker(env).filter((server) => server.sessionId !== sessionId);
  const variables = PARENT_ID_VARIABLES.flatMap((name) => env[name]?.trim() || []);
  const named = [...inProcessAncestors(sessionId), ...variables].filter((id) => id !== sessionId);
  for (const id of named) {
    const address = servers.findLast((server) => server.sessionId === id)?.address ?? lookUpAddress(agentDir, id);
    if (address) return { sessionId: id, agentDir, address };
  }
  // Sessions that merely share a process are not each other's parents.
  const isAbove = ({ address }: Server): boolean =>
    processOf(address) !== process.pid || childRegistry().has(sessionId);
  const nearest = servers.findLast(isAbove);
  // A process's first session is its own. The later ones are its subagents, which may end at any time.
  const server = nearest && servers.find(({ address }) => processOf(address) === processOf(nearest.address));
  if (server) return { ...server, agentDir };
  const outermost = named.at(-1);
  return outermost === undefined ? undefined : { sessionId: outermost, agentDir };
}
