import type { GatehouseFiles } from "@gatehouse/policy-loader";
import type { Policy } from "@gatehouse/rule-engine";
import { openReviewLog, type ReviewEntry } from "./review-log.ts";

/** One session's lines in the logs that the policy switches on. A log that cannot be written changes no verdict. */
export interface Logs {
  /** `sessionId` is for a subagent's call. */
  record(entry: Omit<ReviewEntry, "sessionId"> & { sessionId?: string | undefined }): void;
  note(stream: "review" | "debug", event: string, details: Record<string, unknown>): void;
}

export function openLogs(files: GatehouseFiles, sessionId: string, policy: () => Policy): Logs {
  const review = openReviewLog(files.reviewLog);
  const debug = openReviewLog(files.debugLog);

  function withSettings(write: (settings: Policy["settings"]) => void): void {
    try {
      write(policy().settings);
    } catch {
      // The session has ended, so its host no longer answers.
    }
  }

  return {
    record: (entry) =>
      withSettings((settings) => review.record({ ...entry, sessionId: entry.sessionId ?? sessionId }, settings)),
    note: (stream, event, details) =>
      withSettings(({ permissionReviewLog, debugLog }) => {
        if (stream === "review" && permissionReviewLog) review.note(event, details);
        if (stream === "debug" && debugLog) debug.note(event, details);
      }),
  };
}
