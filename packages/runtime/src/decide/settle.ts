import { explainToModel, type Verdict } from "@gatehouse/gates";
import type { Project } from "../project/project.ts";
import { type Attendance, AWAY } from "./attendance.ts";
import { byAnswer, byNobody, byPolicy } from "./outcomes.ts";
import type { AskPorts } from "./ports.ts";
import type { Queue } from "./queue.ts";
import { askKeys, asksOf, type Outcome, type Request } from "./request.ts";
import { shortcutFor } from "./shortcut.ts";

/** One call on its way to an answer. */
export interface Asking {
  request: Request;
  /** The verdict as things stand now. */
  judge(): Promise<Verdict>;
  ports: AskPorts;
  project: Project;
  /** Asks wait here, so that one dialog is open at a time. */
  queue: Queue;
  attendance: Attendance;
}

function byAutoApprove({ request, ports }: Asking, verdict: Verdict): Outcome | undefined {
  if (asksOf(verdict).some(({ needsHuman }) => needsHuman) || !ports.autoApproves?.(request)) return undefined;
  return { verdict, resolution: "auto_approved", decidedBy: "auto-approve" };
}

async function byPerson(asking: Asking, verdict: Verdict): Promise<Outcome | Verdict> {
  const { request, ports, project, attendance } = asking;
  const asker = ports.asker();
  if (asker.who === "nobody") return byNobody(verdict, "confirmation_unavailable", asker.cause);
  if (attendance.skipsAsk()) return byNobody(verdict, "prompt_unanswered", AWAY);
  const mayOffer = asker.who === "user" && ports.offersShortcuts;
  const shortcut = mayOffer ? await shortcutFor(project, request, verdict) : undefined;
  const answer = await asker.ask(request, verdict, shortcut?.kind);
  // A subagent would never hear that the user is back, so its parent keeps track for it.
  if (answer.kind === "unanswered" && answer.timedOut && asker.who === "user") attendance.left();
  if (answer.kind === "approve") await project.approvals.grant(answer.approvals, answer.lifetime);
  if (answer.kind === "shortcut") {
    if (!shortcut) throw new Error("the answer was not among the choices");
    await project.approvals.grant([shortcut.approval], "project");
    // It is leave for what the shortcut allows. If that is no longer this call, it is none to run it bare.
    const now = await asking.judge();
    if (now.action !== "allow") return now;
    project.notices?.say(shortcut.told, "info");
  }
  return byAnswer(verdict, answer, asker.who);
}

/** Whether `now` asks about nothing that `shown` did not. A yes to a confined call is none to the same call bare. */
function asksNothingNew(now: Verdict, shown: Verdict): boolean {
  const seen = new Set(askKeys(shown));
  const leavesWalls = shown.confinement?.where === "inside" && now.confinement?.where !== "inside";
  return askKeys(now).every((key) => seen.has(key) && !leavesWalls);
}

/** Returns a new verdict in place of an outcome if the ask has changed while it waited. */
async function seekAnswer(asking: Asking, verdict: Verdict): Promise<Outcome | Verdict> {
  const { request, judge, ports, queue } = asking;
  const chain = await ports.authorize?.(request, verdict);
  if (chain?.kind === "allow") return { verdict, resolution: "authorizer_allowed", decidedBy: chain.name };
  if (chain?.kind === "deny") {
    const { name, reason } = chain;
    const block = explainToModel(verdict, { by: "authorizer", reason });
    return { verdict, resolution: "authorizer_denied", decidedBy: name, reason, block };
  }
  const automatic = (ask: Verdict) => (chain?.kind === "failed" ? undefined : byAutoApprove(asking, ask));

  const inTurn = async (waited: boolean) => {
    const now = waited ? await judge() : verdict;
    if (now.action !== "ask" || !asksNothingNew(now, verdict)) return now;
    return automatic(now) ?? byPerson(asking, now);
  };

  try {
    return automatic(verdict) ?? (await queue(inTurn, request.signal));
  } catch (error) {
    if (request.signal?.aborted) return byNobody(verdict, "prompt_unanswered", "the call was aborted");
    throw error;
  }
}

/** Settles a verdict: by the policy, by the authorizers, by auto-approve, or by a person. */
export async function settle(asking: Asking, verdict: Verdict): Promise<Outcome> {
  if (verdict.action !== "ask") return byPolicy(verdict);
  const outcome = await seekAnswer(asking, verdict);
  if ("findings" in outcome) return settle(asking, outcome);
  if (outcome.block !== undefined || outcome.resolution === "handed_to_agent") return outcome;

  // An answer can take minutes, and holds only for what was shown. The policy or the disk may have changed since.
  const now = await asking.judge();
  if (now.action === "deny" || !asksNothingNew(now, outcome.verdict)) return settle(asking, now);
  // The log keeps what was asked, while the call runs as it is judged now.
  const { confinement, writes } = now;
  return { ...outcome, verdict: { ...outcome.verdict, confinement, writes } };
}
