import type { GatehouseFiles } from "@gatehouse/policy-loader";
import type { Policy } from "@gatehouse/rule-engine";
import { type LogOwner, openReviewLog, type ReviewEntry } from "./review-log.ts";

/** One session's lines in the logs that the policy switches on. A log that cannot be written changes no verdict. */
export interface Logs {
  /** `subagentId` is the session that forwarded the ask, if one did. */
  record(entry: ReviewEntry, subagentId?: string): void;
  /** `sessionId` is for a line that belongs to another session than this one. */
  note(stream: "review" | "debug", event: string, details: Record<string, unknown>, sessionId?: string): void;
}

export function openLogs(files: GatehouseFiles, owner: () => LogOwner, policy: () => Policy): Logs {
  function withSettings(write: (settings: Policy["settings"]) => void): void {
    try {
      write(policy().settings);
    } catch {
      // The session has ended, so its host no longer answers.
    }
  }

  function ownerFor(subagentId: string | undefined): LogOwner {
    const own = owner();
    return subagentId ? { ...own, sessionId: subagentId, parentSessionId: own.sessionId, forwarded: true } : own;
  }

  return {
    record: (entry, subagentId) =>
      withSettings((settings) => openReviewLog(files.reviewLog, ownerFor(subagentId)).record(entry, settings)),
    note: (stream, event, details, sessionId) =>
      withSettings(({ permissionReviewLog, debugLog }) => {
        const [file, isOn] = stream === "review" ? [files.reviewLog, permissionReviewLog] : [files.debugLog, debugLog];
        if (isOn) openReviewLog(file, { ...owner(), ...(sessionId && { sessionId }) }).note(event, details);
      }),
  };
}
