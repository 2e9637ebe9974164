import type { Finding, Verdict } from "@gatehouse/gates";
import { covers } from "@gatehouse/session-store";
import type { Answer } from "../dialog/prompt.ts";
import type { Session } from "../session/session.ts";
import type { ChildRequest } from "../subagents/index.ts";
import { decide } from "./decide.ts";
import { nextRequestId, type Outcome } from "./request.ts";

/**
 * A subagent's verdict under this session's rules and approvals. The rules may deny any of it, but allow only what
 * they have seen for themselves in this project: the subagent may know of more, through an extractor of its own.
 */
async function judgeForwarded(session: Session, { call, cwd, prompt }: ChildRequest): Promise<Verdict> {
  const gatekeeper = session.gatekeeperFor(cwd);
  const own = await session.judge.call(call, { agentName: prompt.requester?.agentName, gatekeeper });
  if (own.action === "deny") return own;

  const approvals = session.approvals.current();
  const allowed = own.action === "allow" && cwd === session.ctx.cwd ? own.findings : [];
  const settle = (finding: Finding): Finding => {
    const { ask, rule, effect, value } = finding;
    if (finding.action !== "ask") return finding;
    const approvedBy = ask && approvals.find((approval) => covers(approval, rule, ask.subject, gatekeeper.paths));
    if (approvedBy) return { ...finding, action: "allow", approvedBy };
    if (finding.needsHuman) return finding;
    return allowed.find((other) => other.effect === effect && other.value === value) ?? finding;
  };
  const findings = prompt.verdict.findings.map(settle);
  const open = findings.filter(({ action }) => action !== "allow");
  const settled = findings.filter(({ action }) => action === "allow");
  return { ...prompt.verdict, action: open[0]?.action ?? "allow", findings: [...open, ...settled] };
}

/** Approvals stay with the parent, where the user can see and revoke them: the subagent only hears yes or no. */
function answerOf({ block, resolution, reason }: Outcome): Answer {
  if (block === undefined) return { kind: "once" };
  if (resolution === "user_denied") return { kind: "deny", reason };
  if (resolution === "policy_deny" || resolution === "authorizer_denied") return { kind: "refused", resolution, block };
  return { kind: "unanswered", cause: reason ?? block };
}

export async function answerSubagent(session: Session, forwarded: ChildRequest, signal: AbortSignal): Promise<Answer> {
  const { requester, preview } = forwarded.prompt;
  const outcome = await decide(session, {
    id: nextRequestId(),
    call: forwarded.call,
    agentName: requester?.agentName,
    requester,
    preview,
    signal,
    judge: () => judgeForwarded(session, forwarded),
  });
  return answerOf(outcome);
}
