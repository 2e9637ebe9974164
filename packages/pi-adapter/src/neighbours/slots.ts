import { globalMap } from "../globals.ts";
import type { PermissionsService } from "./api.ts";

// The names are pi-permission-system's, because that is where existing extensions look.
const ROOT_SLOT = Symbol.for("@gotgenes/pi-permission-system:service");
const sessionSlots = () => globalMap<PermissionsService>("@gotgenes/pi-permission-system:session-services");

/** The service of one session, or by default of the root session. `undefined` until `permissions:ready`. */
export function getPermissionsService(sessionId?: string): PermissionsService | undefined {
  return sessionId === undefined ? Reflect.get(globalThis, ROOT_SLOT) : sessionSlots().get(sessionId);
}

/** Returns the function that withdraws it. A subagent never takes the root slot from its parent. */
export function publishService(service: PermissionsService, sessionId: string, isSubagent: boolean): () => void {
  sessionSlots().set(sessionId, service);
  if (!isSubagent || !getPermissionsService()) Reflect.set(globalThis, ROOT_SLOT, service);
  return () => {
    if (getPermissionsService(sessionId) === service) sessionSlots().delete(sessionId);
    if (getPermissionsService() === service) Reflect.deleteProperty(globalThis, ROOT_SLOT);
  };
}
