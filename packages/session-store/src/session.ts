import { approvalKey, isApproval, isRecord, storable } from "./approval.ts";
import type { Approval } from "./types.ts";

/** The custom type of the session entries that hold approvals. */
export const SESSION_ENTRY_TYPE = "gatehouse-approvals";

/** One change to a session's approvals. Plain JSON. */
export interface SessionEntry {
  version: 1;
  added: readonly Approval[];
  revoked: readonly Approval[];
}

/** The data to append to the session for a change. */
export function sessionEntry(change: { added?: readonly Approval[]; revoked?: readonly Approval[] }): SessionEntry {
  return { version: 1, added: change.added?.map(storable) ?? [], revoked: change.revoked?.map(storable) ?? [] };
}

/** The approvals in force after these entries, oldest first. What is damaged or of another version grants nothing. */
export function sessionApprovals(datas: readonly unknown[]): Approval[] {
  const held = new Map<string, Approval>();
  for (const data of datas) {
    if (!isRecord(data) || data.version !== 1) continue;
    for (const approval of approvalsIn(data.revoked)) held.delete(approvalKey(approval));
    for (const approval of approvalsIn(data.added)) held.set(approvalKey(approval), approval);
  }
  return [...held.values()];
}

function approvalsIn(list: unknown): Approval[] {
  return Array.isArray(list) ? list.filter(isApproval) : [];
}
