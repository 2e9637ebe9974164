import { createServer, type Socket } from "node:net";
import { type Answer, messageOf } from "@gatehouse/runtime";
import { globalMap } from "../globals.ts";
import { ownAddress, prepareAddress, sweepAddresses } from "./address.ts";
import { readMarker, writeMarker } from "./marker.ts";
import { type ChildRequest, encode, isRequest, receive } from "./messages.ts";
import { servingRegistry } from "./registries.ts";

export interface ServeOptions {
  agentDir: string;
  sessionId: string;
  /** The signal aborts when the child stops waiting, or the server closes. */
  onAsk: (request: ChildRequest, signal: AbortSignal) => Promise<Answer>;
}

async function answer(socket: Socket, onAsk: ServeOptions["onAsk"]): Promise<void> {
  const gone = new AbortController();
  socket.on("close", () => gone.abort());
  const received = await receive(socket, isRequest);
  if (!received) return;
  let reply: Answer;
  try {
    reply =
      "body" in received
        ? await onAsk(received.body, gone.signal)
        : { kind: "unanswered", cause: `the subagent's request ${received.problem}` };
  } catch (error) {
    reply = { kind: "unanswered", cause: `the parent session could not ask: ${messageOf(error)}` };
  }
  socket.end(encode(reply));
}

/** Takes the asks of subagents. It never throws: if it cannot listen, a child that asks is told why. */
export function serveChildren({ agentDir, sessionId, onAsk }: ServeOptions): { close(): void } {
  const address = ownAddress(agentDir, sessionId);
  const open = globalMap<() => void>("@gatehouse/pi-adapter:servers");
  open.get(address)?.();

  const sockets = new Set<Socket>();
  const server = createServer((socket) => {
    sockets.add(socket.unref());
    socket.on("close", () => sockets.delete(socket));
    void answer(socket, onAsk);
  });
  server.on("error", () => server.close());
  try {
    prepareAddress(address);
    server.listen({ path: address, exclusive: true }).unref();
    sweepAddresses();
  } catch {
    // The child checks the folder too, and reports what is wrong with it.
  }

  const close = (): void => {
    if (open.get(address) !== close) return;
    open.delete(address);
    servingRegistry().clearServing(sessionId);
    const others = readMarker(process.env).filter((entry) => entry.address !== address);
    writeMarker(process.env, others);
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  open.set(address, close);
  servingRegistry().markServing(sessionId);
  writeMarker(process.env, [...readMarker(process.env), { sessionId, address }]);
  return { close };
}
