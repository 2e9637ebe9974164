import { emitDecision } from "../neighbours/events.ts";
import type { Session } from "../session/session.ts";
import { byError, byPolicy } from "./outcomes.ts";
import type { Outcome, Request } from "./request.ts";

async function settle(session: Session, request: Request): Promise<Outcome> {
  try {
    const verdict = await request.judge();
    if (verdict.action !== "ask") return byPolicy(verdict);
    const { settleAsk } = await import("./ask.ts");
    return await settleAsk(session, request, verdict);
  } catch (error) {
    return byError(request.call, error);
  }
}

/** Takes a call from its verdict to its outcome, and tells the listeners and the log. An error blocks the call. */
export async function decide(session: Session, request: Request): Promise<Outcome> {
  const outcome = await settle(session, request);
  session.lastOutcome = outcome;
  emitDecision(session, request, outcome);
  if (outcome.verdict.action !== "allow") await session.logs.record(request, outcome);
  return outcome;
}
