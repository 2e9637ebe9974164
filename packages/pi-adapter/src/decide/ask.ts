import { explainToModel, type Finding, type Verdict } from "@gatehouse/gates";
import { askUser } from "../dialog/ask-user.ts";
import { previewOf } from "../dialog/preview.ts";
import type { Prompt } from "../dialog/prompt.ts";
import { runAuthorizers } from "../neighbours/authorizer-chain.ts";
import { formatInput } from "../neighbours/callbacks.ts";
import { emitPrompt } from "../neighbours/events.ts";
import { autoApproves } from "../session/auto-approve.ts";
import type { Session } from "../session/session.ts";
import { askParent } from "../subagents/index.ts";
import { byAnswer, byNobody, byPolicy } from "./outcomes.ts";
import { asksOf, type Outcome, type Request } from "./request.ts";

const NO_UI = "Pi is running without a UI, so there is nobody to ask";

function promptFor(session: Session, { call, preview, requester, isNested }: Request, verdict: Verdict): Prompt {
  if (verdict.command !== undefined) return { verdict, requester };
  const isDrawn = !isNested && !requester && !session.parent();
  return { verdict, requester, preview: preview ?? formatInput(session.callbacks, call) ?? previewOf(call, isDrawn) };
}

function byAutoApprove({ memory }: Session, { requester }: Request, verdict: Verdict): Outcome | undefined {
  if (!autoApproves(memory.autoApprove, requester)) return undefined;
  if (asksOf(verdict).some(({ needsHuman }) => needsHuman)) return undefined;
  return { verdict, resolution: "auto_approved", decidedBy: "auto-approve" };
}

async function byPerson(session: Session, request: Request, verdict: Verdict): Promise<Outcome> {
  const { ctx, gatekeeper } = session;
  const { signal } = request;
  const { settings } = session.policy();
  const prompt = promptFor(session, request, verdict);

  const parent = session.parent();
  if (parent) {
    const requester = { agentName: request.agentName, sessionId: session.id };
    const forwarded = { call: request.call, cwd: ctx.cwd, prompt: { ...prompt, requester } };
    const answer = await askParent(parent, forwarded, { timeoutMs: settings.forwardingTimeoutMs, signal });
    return byAnswer(verdict, answer, "parent");
  }
  if (!ctx.hasUI) return byNobody(verdict, "confirmation_unavailable", NO_UI);

  const tui = await session.host.loadTui();
  emitPrompt(session, request, verdict);
  const answer = await askUser(ctx, prompt, { tui, paths: gatekeeper.paths, settings, signal });
  if (answer.kind === "approve") await session.approvals.grant(answer.approvals, answer.lifetime);
  return byAnswer(verdict, answer, "user");
}

/** Whether `now` asks about nothing that `shown` did not. */
function asksNothingNew(now: Verdict, shown: Verdict): boolean {
  const key = ({ gate, effect, value, needsHuman }: Finding) => JSON.stringify([gate, effect, value, needsHuman]);
  const seen = new Set(asksOf(shown).map(key));
  return asksOf(now).every((ask) => seen.has(key(ask)));
}

/** Returns a new verdict in place of an outcome if the ask has changed while it waited. */
async function seekAnswer(session: Session, request: Request, verdict: Verdict): Promise<Outcome | Verdict> {
  const chain = session.parent() ? undefined : await runAuthorizers(session, request, verdict);
  if (chain?.kind === "allow") return { verdict, resolution: "authorizer_allowed", decidedBy: chain.name };
  if (chain?.kind === "deny") {
    const { name, reason } = chain;
    const block = explainToModel(verdict, { by: "authorizer", reason });
    return { verdict, resolution: "authorizer_denied", decidedBy: name, reason, block };
  }
  const automatic = (ask: Verdict) => (chain?.kind === "failed" ? undefined : byAutoApprove(session, request, ask));

  const inTurn = async (waited: boolean) => {
    const now = waited ? await request.judge() : verdict;
    if (now.action !== "ask" || !asksNothingNew(now, verdict)) return now;
    return automatic(now) ?? byPerson(session, request, now);
  };

  try {
    return automatic(verdict) ?? (await session.queue(inTurn, request.signal));
  } catch (error) {
    if (request.signal?.aborted) return byNobody(verdict, "prompt_unanswered", "the call was aborted");
    throw error;
  }
}

/** Settles an ask: by the authorizers, by auto-approve, or by a person here or in the parent session. */
export async function settleAsk(session: Session, request: Request, verdict: Verdict): Promise<Outcome> {
  if (verdict.action !== "ask") return byPolicy(verdict);
  const outcome = await seekAnswer(session, request, verdict);
  if ("findings" in outcome) return settleAsk(session, request, outcome);
  if (outcome.block !== undefined) return outcome;

  // An answer can take minutes, and holds only for what was shown. The policy or the disk may have changed since.
  const now = await request.judge();
  return now.action !== "deny" && asksNothingNew(now, outcome.verdict) ? outcome : settleAsk(session, request, now);
}
