import { explainToModel, type ToolCall, type Verdict } from "@gatehouse/gates";
import { messageOf } from "../unknown.ts";
import type { Answer } from "./prompt.ts";
import type { Outcome } from "./request.ts";

/** For a verdict that is not an ask. */
export function byPolicy(verdict: Verdict): Outcome {
  if (verdict.action !== "allow") {
    return { verdict, resolution: "policy_deny", decidedBy: "policy", block: explainToModel(verdict) };
  }
  if (verdict.findings.some(({ approvedBy }) => approvedBy)) {
    return { verdict, resolution: "session_approved", decidedBy: "approval" };
  }
  const isInfrastructure = verdict.findings.some(({ infrastructure }) => infrastructure);
  return {
    verdict,
    resolution: isInfrastructure ? "infrastructure_auto_allowed" : "policy_allow",
    decidedBy: "policy",
  };
}

export function byNobody(
  verdict: Verdict,
  resolution: "confirmation_unavailable" | "prompt_unanswered",
  cause: string,
): Outcome {
  const block = explainToModel(verdict, { by: "nobody", cause });
  return { verdict, resolution, decidedBy: "nobody", reason: cause, block };
}

export function byAnswer(verdict: Verdict, answer: Answer, decidedBy: "user" | "parent"): Outcome {
  switch (answer.kind) {
    case "once":
      return { verdict, resolution: "user_approved", decidedBy };
    case "approve":
    case "shortcut":
      return { verdict, resolution: "user_approved_for_session", decidedBy };
    case "deny": {
      const { reason } = answer;
      const block = explainToModel(verdict, { by: "user", reason });
      return { verdict, resolution: "user_denied", decidedBy, reason, block };
    }
    case "handed":
      return { verdict, resolution: "handed_to_agent", decidedBy: "agent" };
    case "refused":
      return { verdict, resolution: answer.resolution, decidedBy, block: answer.block };
    case "unanswered":
      return byNobody(verdict, decidedBy === "user" ? "prompt_unanswered" : "confirmation_unavailable", answer.cause);
  }
}

export function explainError(error: unknown): string {
  return `Gatehouse blocked this call because it could not judge it: ${messageOf(error)}. Tell the user.`;
}

/** The verdict is made up here, so that logs and listeners hear of a failure as they do of any other denial. */
export function byError({ tool, input }: ToolCall, error: unknown): Outcome {
  const reason = messageOf(error);
  const rule = { surface: "*", pattern: "*", action: "deny", origin: "builtin" } as const;
  const summary = `could not be judged: ${reason}`;
  const verdict: Verdict = {
    action: "deny",
    tool,
    command: typeof input.command === "string" ? input.command : undefined,
    findings: [{ action: "deny", gate: "tool", effect: "unresolved", value: tool, summary, rule }],
    usesEnvironment: false,
  };
  return { verdict, resolution: "gate_error", decidedBy: "error", reason, block: explainError(error) };
}
