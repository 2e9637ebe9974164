import { hasShape, isListOf, isString } from "./shape.ts";

/** Holds the serving sessions above a process, outermost first. Child processes inherit it. */
const MARKER = "GATEHOUSE_PARENTS";

export interface Server {
  sessionId: string;
  address: string;
}

const isMarker = hasShape<{ version: 1; servers: Server[] }>({
  version: (value) => value === 1,
  servers: isListOf(hasShape<Server>({ sessionId: isString, address: isString })),
});

export function readMarker(env: Readonly<NodeJS.ProcessEnv>): Server[] {
  try {
    const marker: unknown = JSON.parse(env[MARKER] ?? "null");
    return isMarker(marker) ? marker.servers : [];
  } catch {
    return [];
  }
}

export function writeMarker(env: NodeJS.ProcessEnv, servers: readonly Server[]): void {
  if (servers.length === 0) delete env[MARKER];
  else env[MARKER] = JSON.stringify({ version: 1, servers });
}
