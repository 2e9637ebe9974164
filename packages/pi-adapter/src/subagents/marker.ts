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

function parseMarker(text: string): Server[] {
  try {
    const marker: unknown = JSON.parse(text);
    return isMarker(marker) ? marker.servers : [];
  } catch {
    return [];
  }
}

/** It is read at every call, and seldom changes. */
let last: { text: string; servers: readonly Server[] } | undefined;

export function readMarker(env: Readonly<NodeJS.ProcessEnv>): readonly Server[] {
  const text = env[MARKER] ?? "null";
  if (last?.text !== text) last = { text, servers: parseMarker(text) };
  return last.servers;
}

export function writeMarker(env: NodeJS.ProcessEnv, servers: readonly Server[]): void {
  if (servers.length === 0) delete env[MARKER];
  else env[MARKER] = JSON.stringify({ version: 1, servers });
}
