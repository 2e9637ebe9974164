import { type ApprovalPaths, describeGrant, type Grant, grantPattern } from "@gatehouse/session-store";

/** The pattern, and what it means: `src/*  (write files in src/)`. It is not yet safe to print. */
export function grantLabel(grant: Grant, paths: ApprovalPaths): string {
  return `${grantPattern(grant, paths)}  (${describeGrant(grant, paths)})`;
}
