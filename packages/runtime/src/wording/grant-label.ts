import { type Approval, type ApprovalPaths, describeGrant, type Grant, grantPattern } from "@gatehouse/session-store";
import { isSandboxChoice } from "../project/sandbox-choice.ts";

/** What an approval allows, in plain words. */
export function describeApproval(approval: Approval, paths: ApprovalPaths): string {
  return isSandboxChoice(approval)
    ? "edit files and run confined commands, as the preset `sandboxed` does in place of `standard`"
    : describeGrant(approval.grant, paths);
}

/** The pattern, and what it means: `src/*  (write files in src/)`. It is not yet safe to print. */
export function grantLabel(grant: Grant, paths: ApprovalPaths): string {
  return `${grantPattern(grant, paths)}  (${describeGrant(grant, paths)})`;
}
