import { type Finding, redact, statementsOf, type Verdict } from "@gatehouse/gates";
import type { Policy } from "@gatehouse/rule-engine";
import { inertJson } from "../wording/text.ts";
import { appendLine } from "./append-line.ts";
import { maskingReplacer } from "./mask-secrets.ts";

export const FORMAT_VERSION = 1;
const DEFAULT_FIELD_WIDTH = 1000;
const FINDING_LIMIT = 20;

/** Every other end of an ask or a denial is logged as `blocked`. */
const EVENTS = new Map([
  ["user_approved", "approved"],
  ["user_approved_for_session", "approved"],
  ["authorizer_allowed", "approved"],
  ["auto_approved", "auto_approved"],
  ["handed_to_agent", "handed"],
  ["user_denied", "denied"],
  ["authorizer_denied", "denied"],
]);

export interface ReviewEntry {
  verdict: Verdict;
  /** How it ended, as in the `permissions:decision` event: `user_approved`, `policy_deny`, … */
  resolution: string;
  decidedBy: string;
  requestId: string;
  toolCallId?: string | undefined;
  agentName?: string | undefined;
  reason?: string | undefined;
}

/** Whose line it is. These fields are neither masked nor cut, because lines are grouped by them. */
export interface LogOwner {
  /** The project's resolved folder. */
  project: string;
  sessionId: string;
  /** For a subagent: the session that answers its asks. */
  parentSessionId?: string | undefined;
  /** The parent wrote this line, about an ask that the subagent sent it. */
  forwarded?: true;
}

type LogSettings = Pick<Policy["settings"], "permissionReviewLog" | "reviewLogFieldMaxWidth">;

/** Neither method throws: a log that cannot be written changes no verdict. */
export interface ReviewLog {
  record(entry: ReviewEntry, settings: LogSettings): void;
  /** Something other than a decision, such as a skipped project config. */
  note(event: string, details?: Readonly<Record<string, unknown>>): void;
}

function findingFields({ action, gate, effect, value, rule }: Finding): Record<string, unknown> {
  return { action, gate, effect, value, surface: rule.surface, matchedPattern: rule.pattern };
}

function decisionFields({ verdict, reason, ...entry }: ReviewEntry): Record<string, unknown> {
  const { tool, command, findings } = redact(verdict);
  const relevant = findings.filter(({ action, approvedBy }) => action !== "allow" || approvedBy);
  const deciding = relevant[0] ?? findings[0];
  const [statement] = statementsOf(relevant);
  const decidingValue = (...effects: Finding["effect"][]): string | undefined =>
    deciding && effects.includes(deciding.effect) ? deciding.value : undefined;
  return {
    requestId: entry.requestId,
    toolCallId: entry.toolCallId,
    agentName: entry.agentName,
    toolName: tool,
    command,
    executedUnit: decidingValue("run", "unresolved"),
    path: decidingValue("read", "write", "list"),
    host: decidingValue("connect"),
    [deciding?.gate === "skill" ? "skillName" : "target"]: decidingValue("call"),
    effect: deciding?.effect,
    summary: statement?.summary,
    why: statement?.why,
    surface: deciding?.rule.surface,
    matchedPattern: deciding?.rule.pattern,
    origin: deciding?.rule.origin,
    ruleFile: deciding?.rule.position?.file,
    ruleLine: deciding?.rule.position?.line,
    denialReason: reason ?? deciding?.rule.reason,
    findings: relevant.slice(0, FINDING_LIMIT).map(findingFields),
    findingsOmitted: relevant.length > FINDING_LIMIT ? relevant.length - FINDING_LIMIT : undefined,
  };
}

/** Touches the disk only when there is a line to write. */
export function openReviewLog(file: string, owner: LogOwner): ReviewLog {
  const write = (fixed: Record<string, string>, details: () => object, width: number): void => {
    try {
      const timestamp = new Date().toISOString();
      const head = { version: FORMAT_VERSION, timestamp, extension: "gatehouse", stream: "review", ...fixed, ...owner };
      const masked: object = JSON.parse(JSON.stringify(details(), maskingReplacer(width)));
      // The head comes first, and no detail can replace a field of it.
      appendLine(file, inertJson({ ...head, ...masked, ...head }));
    } catch {
      // See ReviewLog.
    }
  };
  return {
    record(entry, settings) {
      if (!settings.permissionReviewLog) return;
      const { resolution, decidedBy } = entry;
      const event = `permission_request.${EVENTS.get(resolution) ?? "blocked"}`;
      write({ event, resolution, decidedBy }, () => decisionFields(entry), settings.reviewLogFieldMaxWidth);
    },
    note: (event, details = {}) => write({ event }, () => details, DEFAULT_FIELD_WIDTH),
  };
}
