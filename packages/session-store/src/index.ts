export { isApproval } from "./approval.ts";
export { type ApprovalFile, type LastingApprovals, openApprovalFile } from "./approval-file.ts";
export { describeGrant, grantPattern } from "./describe.ts";
export { covers, proposeGrant } from "./grant.ts";
export { parseGrant } from "./parse-grant.ts";
export { SESSION_ENTRY_TYPE, type SessionEntry, sessionApprovals, sessionEntry } from "./session.ts";
export { type Absence, type Fault, readSmallFile } from "./small-file.ts";
export { deriveApprovalPattern, type PatternSuggestion, suggestSessionPattern } from "./suggest.ts";
export type { Access, Approval, ApprovalPaths, Grant, Lifetime, Subject } from "./types.ts";
