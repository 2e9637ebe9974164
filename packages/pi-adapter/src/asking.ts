import type { Verdict } from "@gatehouse/gates";
import { type Answer, type Asker, type AskPorts, type Prompt, previewOf, type Request } from "@gatehouse/runtime";
import type { Host } from "./host.ts";
import { runAuthorizers } from "./neighbours/authorizer-chain.ts";
import { type Callbacks, formatInput } from "./neighbours/callbacks.ts";
import { emitDecision, emitPrompt } from "./neighbours/events.ts";
import type { AutoApprove } from "./session/memory.ts";
import type { Session } from "./session/session.ts";
import { showStatus } from "./session/status.ts";
import { askParent, type Parent } from "./subagents/index.ts";

const NO_UI = "Pi is running without a UI, so there is nobody to ask";

function autoApproves({ own, forwarded, agents }: AutoApprove, { requester }: Request): boolean {
  if (!requester) return own;
  return (requester.agentName === undefined ? undefined : agents.get(requester.agentName)) ?? forwarded;
}

/** How asks are settled under Pi: by other extensions, by auto-approve, in a dialog, or in the parent session. */
export function askPorts(session: Session, host: Host, callbacks: Callbacks): AskPorts {
  const { ctx, project, memory } = session;

  function promptFor({ call, preview, requester, isNested }: Request, verdict: Verdict): Prompt {
    if (verdict.command !== undefined) return { verdict, requester };
    const isDrawn = !isNested && !requester && !session.parent();
    return { verdict, requester, preview: preview ?? formatInput(callbacks, call) ?? previewOf(call, isDrawn) };
  }

  /** Kept, because Pi's loader resolves an import anew each time. */
  let dialog: [typeof import("./dialog/ask-user.ts"), Awaited<ReturnType<typeof host.loadTui>>] | undefined;

  async function askInDialog(request: Request, verdict: Verdict, shortcut: Prompt["shortcut"]): Promise<Answer> {
    dialog ??= await Promise.all([import("./dialog/ask-user.ts"), host.loadTui()]);
    const [{ askUser }, tui] = dialog;
    const options = { tui, paths: project.paths, settings: project.policy().settings, signal: request.signal };
    emitPrompt(session, request, verdict);
    return askUser(ctx, { ...promptFor(request, verdict), shortcut }, options);
  }

  function forward(parent: Parent, request: Request, verdict: Verdict): Promise<Answer> {
    const { call, agentName, signal } = request;
    const prompt = { ...promptFor(request, verdict), requester: { agentName, sessionId: session.id } };
    const timeoutMs = project.policy().settings.forwardingTimeoutMs;
    const deadline = timeoutMs ? Math.min(Date.now() + Math.ceil(timeoutMs), Number.MAX_SAFE_INTEGER) : undefined;
    return askParent(parent, { call, cwd: ctx.cwd, prompt, deadline }, { timeoutMs, signal });
  }

  return {
    asker(): Asker {
      const parent = session.parent();
      if (parent) return { who: "parent", ask: (request, verdict) => forward(parent, request, verdict) };
      return ctx.hasUI ? { who: "user", ask: askInDialog } : { who: "nobody", cause: NO_UI };
    },
    authorize: async (request, verdict) =>
      session.parent() ? { kind: "defer" } : runAuthorizers(session, callbacks, request, verdict),
    autoApproves: (request) => autoApproves(memory.autoApprove, request),
    offersShortcuts: true,
    onOutcome(request, outcome) {
      emitDecision(session, request, outcome);
      // The answer may have changed the mode.
      if (outcome.resolution === "user_approved_for_session") showStatus(session);
    },
  };
}
