import type { Policy } from "@gatehouse/rule-engine";
import type { Outcome, Request } from "../decide/request.ts";
import type { ReviewLog } from "../log/review-log.ts";

/** Neither method fails: a log that cannot be written changes no verdict. */
export interface Logs {
  record(request: Request, outcome: Outcome): Promise<void>;
  note(stream: "review" | "debug", event: string, details: Record<string, unknown>): void;
}

export function openLogs(
  files: { reviewLog: string; debugLog: string },
  sessionId: string,
  policy: () => Policy,
): Logs {
  const withLog = (file: string, write: (log: ReviewLog, settings: Policy["settings"]) => void) =>
    import("../log/review-log.ts")
      .then(({ openReviewLog }) => write(openReviewLog(file), policy().settings))
      .catch(() => {});

  return {
    record({ id, toolCallId, agentName, requester }, { verdict, resolution, decidedBy, reason }) {
      const asker = { requestId: id, toolCallId, agentName, sessionId: requester?.sessionId ?? sessionId };
      return withLog(files.reviewLog, (log, settings) =>
        log.record({ ...asker, verdict, resolution, decidedBy, reason }, settings),
      );
    },
    note(stream, event, details) {
      void withLog(stream === "review" ? files.reviewLog : files.debugLog, (log, settings) => {
        if (stream === "review" ? settings.permissionReviewLog : settings.debugLog) log.note(event, details);
      });
    },
  };
}
