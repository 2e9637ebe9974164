import type { Verdict } from "@gatehouse/gates";
import type { Outcome, Request } from "@gatehouse/runtime";
import type { Session } from "../session/session.ts";
import type { PermissionDecisionEvent, PermissionPromptEvent, PermissionsReadyEvent } from "./api.ts";
import { leadingFinding, originOf, sourceOf, surfaceOf } from "./vocabulary.ts";

function emit({ pi }: Session, channel: string, event: object): void {
  try {
    pi.events.emit(channel, event);
  } catch {
    // Pi refuses events from a session that has ended. Listeners have no say in a verdict.
  }
}

function forwardingOf({ requester }: Request): PermissionDecisionEvent["forwarding"] {
  if (!requester) return null;
  return { requesterAgentName: requester.agentName ?? null, requesterSessionId: requester.sessionId };
}

export function emitReady(session: Session): void {
  const event: PermissionsReadyEvent = { sessionId: session.id, adjudicatesLocally: !session.parent() };
  emit(session, "permissions:ready", event);
}

export function emitPrompt(session: Session, request: Request, verdict: Verdict): void {
  const finding = leadingFinding(verdict);
  const { value } = finding;
  const surface = surfaceOf(finding, verdict.tool);
  const agentName = request.agentName ?? null;
  const forwarding = forwardingOf(request);
  const event: PermissionPromptEvent = {
    requestId: request.id,
    source: sourceOf(verdict),
    surface,
    value,
    agentName,
    forwarding,
    message: finding.summary,
    request: {
      requester: { agentName, forwarded: forwarding !== null, sessionId: request.requester?.sessionId ?? session.id },
      surface,
      toolName: verdict.command === undefined ? verdict.tool : "bash",
      invokedToolName: verdict.tool,
      value,
      matchedPattern: finding.rule.pattern,
      commandContext: verdict.command ?? null,
      executedUnit: finding.gate === "bash" ? value : null,
    },
  };
  emit(session, "permissions:ui_prompt", event);
}

export function emitDecision(session: Session, request: Request, { verdict, resolution, block }: Outcome): void {
  const finding = leadingFinding(verdict);
  const event: PermissionDecisionEvent = {
    requestId: request.id,
    surface: surfaceOf(finding, verdict.tool),
    value: finding.gate === "bash" ? (verdict.command ?? finding.value) : finding.value,
    result: block === undefined ? "allow" : "deny",
    resolution,
    origin: resolution === "gate_error" ? null : originOf(finding),
    agentName: request.agentName ?? null,
    matchedPattern: resolution === "gate_error" ? null : finding.rule.pattern,
    forwarding: forwardingOf(request),
  };
  emit(session, "permissions:decision", event);
}
