import type { Action, Decision } from "@gatehouse/rule-engine";
import type { Subject } from "@gatehouse/session-store";
import type { GateResult } from "../ports.ts";
import type { Finding } from "../types.ts";

export const STRICTNESS: Readonly<Record<Action, number>> = { allow: 0, ask: 1, deny: 2 };

type Description = Omit<Finding, "action" | "rule" | "ask" | "approvedBy">;

export function gateResult(decision: Decision, description: Description, subject: () => Subject): GateResult {
  const finding: Finding = Object.assign({ action: decision.action, rule: decision.rule }, description);
  if (decision.needsHuman) finding.needsHuman ??= decision.needsHuman;
  return { finding, subject };
}

/** Whether a rule of the surface itself decided, and not the top-level fallback or a default. */
export function isNamedByRule({ rule }: Pick<Decision, "rule">): boolean {
  return rule.surface !== "*" && rule.origin !== "builtin";
}
