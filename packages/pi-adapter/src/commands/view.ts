import type { Verdict } from "@gatehouse/gates";
import type { Policy } from "@gatehouse/rule-engine";
import type { Approval, ApprovalPaths, Lifetime } from "@gatehouse/session-store";

export interface HeldApproval {
  approval: Approval;
  lifetime: Lifetime;
}

export interface LastDecision {
  verdict: Verdict;
  /** As in the review log, such as `user_denied`. */
  resolution: string;
  reason?: string | undefined;
}

/** Whose asks are answered without a dialog. */
export interface AutoApprove {
  /** This session's own. */
  own: boolean;
  /** Those of every subagent. */
  forwarded: boolean;
  /** Subagents by name: an entry overrides `forwarded`, either way. */
  agents: ReadonlyMap<string, boolean>;
}

/** What the commands need of the running extension. */
export interface PermissionsView {
  policy(): Policy;
  files(): { globalConfig: string; projectConfig: string; approvals: string; reviewLog: string };
  paths(): ApprovalPaths;
  approvals(): readonly HeldApproval[];
  revoke(held: HeldApproval): Promise<void>;
  lastDecision(): LastDecision | undefined;
  autoApprove(): AutoApprove;
  setAutoApprove(state: AutoApprove): void;
}
