import type { Finding, Verdict } from "@gatehouse/gates";
import type { Answer, Outcome, Project } from "@gatehouse/runtime";
import { covers } from "@gatehouse/session-store";
import type { ChildRequest } from "../subagents/index.ts";
import type { Guard } from "./guard.ts";

/** A timer can fire a little before the clock says that it is due. */
const TIMER_SLACK_MS = 100;

/**
 * A subagent's verdict under this session's rules and approvals. The rules may deny any of it, but allow only what
 * they have seen for themselves in this project: the subagent may know of more, through an extractor of its own.
 */
async function judgeForwarded(project: Project, { call, cwd, prompt }: ChildRequest): Promise<Verdict> {
  // What this session allows because of its walls is no leave for a subagent that has none.
  const unconfined = prompt.verdict.confinement?.where !== "inside";
  const own = await project.judge(call, { agentName: prompt.requester?.agentName, cwd, unconfined });
  if (own.action === "deny") return own;

  const approvals = project.approvals.current();
  const paths = { ...project.paths, cwd };
  const allowed = own.action === "allow" && cwd === project.cwd ? own.findings : [];
  const settle = (finding: Finding): Finding => {
    const { ask, rule, effect, value } = finding;
    if (finding.action !== "ask") return finding;
    const approvedBy = ask && approvals.find((approval) => covers(approval, rule, ask.subject, paths));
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

export async function answerSubagent(
  { session, decider }: Guard,
  forwarded: ChildRequest,
  signal: AbortSignal,
): Promise<Answer> {
  const { requester, preview } = forwarded.prompt;
  const outcome = await decider.decide({
    call: forwarded.call,
    agentName: requester?.agentName,
    requester,
    preview,
    signal,
    judge: () => judgeForwarded(session.project, forwarded),
  });
  const hasTimedOut = signal.aborted && Date.now() + TIMER_SLACK_MS >= (forwarded.deadline ?? Infinity);
  if (hasTimedOut && outcome.resolution === "prompt_unanswered") decider.attendance.left();
  return answerOf(outcome);
}
