import { fieldOf } from "../unknown.ts";
import { FORMAT_VERSION } from "./review-log.ts";

/** One line of the review log, as it is shown. Its texts are masked, but not yet safe to print. */
export interface LogEvent {
  /**
   * `denied` is by a rule, a person or an authorizer; `unanswered` is an ask that nobody answered; `handed` is one that
   * went to the agent's own prompt, after which the call was not seen to run.
   */
  kind: "denied" | "unanswered" | "handed" | "approved" | "changed" | "restored" | "stopped";
  /** In UTC, as in the log. */
  time: string;
  tool?: string | undefined;
  /** The command, the path or the name. */
  subject?: string | undefined;
  decidedBy?: string | undefined;
  reason?: string | undefined;
  /** The deciding rule: `bash "git push *"`. */
  rule?: string | undefined;
  /** Where that rule comes from: `preset`, `builtin`, `global`, … */
  origin?: string | undefined;
  /** What the call does, in plain words. Lines from release 0.1 have none. */
  summary?: string | undefined;
  why?: string | undefined;
  /** The subagent's name, or else its session. */
  subagent?: string | undefined;
  changes?: { path: string; change: string }[];
  changesOmitted?: number;
  /** The number that `gatehouse undo` takes. */
  undoId?: number;
}

export interface LogLine {
  project: string | undefined;
  sessionId: string;
  parentSessionId: string | undefined;
  toolCallId: string | undefined;
  forwarded: boolean;
  event: LogEvent;
}

const KINDS = new Map<unknown, LogEvent["kind"]>([
  ["permission_request.approved", "approved"],
  ["permission_request.auto_approved", "approved"],
  ["permission_request.denied", "denied"],
  ["permission_request.blocked", "denied"],
  ["permission_request.handed", "handed"],
  ["files.changed", "changed"],
  ["files.restored", "restored"],
  ["run.stopped", "stopped"],
]);

function textOf(value: unknown, name: string): string | undefined {
  const field = fieldOf(value, name);
  return typeof field === "string" ? field : undefined;
}

function changesOf(value: unknown): Pick<LogEvent, "changes" | "changesOmitted" | "undoId"> {
  const [listed, omitted] = [fieldOf(value, "changes"), fieldOf(value, "changesOmitted")];
  if (!Array.isArray(listed)) return {};
  const changes = listed.flatMap((each) => {
    const [path, change] = [textOf(each, "path"), textOf(each, "change")];
    return path && change ? [{ path, change }] : [];
  });
  const undoId = fieldOf(value, "undoId");
  return {
    changes,
    changesOmitted: typeof omitted === "number" ? omitted : 0,
    ...(typeof undoId === "number" && { undoId }),
  };
}

/** Undefined for a note of no interest, and for a line of another program or version. */
export function parseLogLine(value: unknown): LogLine | undefined {
  const text = (name: string) => textOf(value, name);
  const [kind, time = "", sessionId] = [KINDS.get(text("event")), text("timestamp"), text("sessionId")];
  if (fieldOf(value, "version") !== FORMAT_VERSION || !kind || sessionId === undefined) return undefined;
  if (Number.isNaN(Date.parse(time))) return undefined;

  const [decidedBy, surface, parentSessionId] = [text("decidedBy"), text("surface"), text("parentSessionId")];
  const event: LogEvent = {
    kind: decidedBy === "nobody" ? "unanswered" : kind,
    time,
    tool: text("toolName"),
    subject: text("command") ?? text("path") ?? text("host") ?? text("target") ?? text("skillName"),
    decidedBy,
    reason: text("denialReason") ?? text("reason"),
    rule: surface && `${surface} "${text("matchedPattern")}"`,
    origin: text("origin"),
    summary: text("summary"),
    why: text("why"),
    subagent: parentSessionId && (text("agentName") ?? sessionId),
    ...changesOf(value),
  };
  const forwarded = fieldOf(value, "forwarded") === true;
  return { project: text("project"), sessionId, parentSessionId, toolCallId: text("toolCallId"), forwarded, event };
}
