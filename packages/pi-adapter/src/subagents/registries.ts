import type { EventBus } from "@earendil-works/pi-coding-agent";
import { globalMap, shared } from "../globals.ts";
import { hasShape, isOptional, isString } from "./shape.ts";

// Subagent extensions find these on globalThis, under the names that pi-permission-system gave them.
const CHILDREN = "@gotgenes/pi-permission-system:subagent-registry";
const SERVING = "@gotgenes/pi-permission-system:serving-registry";

interface ChildInfo {
  parentSessionId?: string | undefined;
}

interface ChildRegistry {
  register(sessionId: string, info: ChildInfo): void;
  unregister(sessionId: string): void;
  get(sessionId: string): ChildInfo | undefined;
  has(sessionId: string): boolean;
}

interface ServingRegistry {
  markServing(sessionId: string): void;
  clearServing(sessionId: string): void;
  isServing(sessionId: string): boolean;
  servingIds(): string[];
}

export function childRegistry(): ChildRegistry {
  return shared<ChildRegistry>(CHILDREN, () => {
    const children = new Map<string, ChildInfo>();
    return {
      register: (sessionId, info = {}) => void children.set(sessionId, info),
      unregister: (sessionId) => void children.delete(sessionId),
      get: (sessionId) => children.get(sessionId),
      has: (sessionId) => children.has(sessionId),
    };
  });
}

export function servingRegistry(): ServingRegistry {
  return shared<ServingRegistry>(SERVING, () => {
    const serving = new Set<string>();
    return {
      markServing: (sessionId) => void serving.add(sessionId),
      clearServing: (sessionId) => void serving.delete(sessionId),
      isServing: (sessionId) => serving.has(sessionId),
      servingIds: () => [...serving],
    };
  });
}

const isChildEvent = hasShape<ChildInfo & { sessionId: string }>({
  sessionId: isString,
  parentSessionId: isOptional(isString),
});

/** By session id: what to do if that session is a subagent and is disposed of, which Pi does not tell its extensions. */
export function onDisposal(): Map<string, () => void> {
  return globalMap("@gatehouse/pi-adapter:on-disposal");
}

/** Learns which sessions of this process are subagents, and whose. Returns a function that stops listening. */
export function trackInProcessChildren(events: Pick<EventBus, "on">): () => void {
  const children = childRegistry();
  const register = (event: unknown): void => {
    if (!isChildEvent(event)) return;
    const parentSessionId = event.parentSessionId ?? children.get(event.sessionId)?.parentSessionId;
    children.register(event.sessionId, { parentSessionId });
  };
  const stops = [
    events.on("subagents:child:session-created", register),
    events.on("subagents:child:bound", register),
    events.on("subagents:child:disposed", (event) => {
      if (!isChildEvent(event)) return;
      children.unregister(event.sessionId);
      onDisposal().get(event.sessionId)?.();
      onDisposal().delete(event.sessionId);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
