import type { ExtensionAPI, ExtensionContext, SessionStartEvent } from "@earendil-works/pi-coding-agent";
import { registerPermissionsCommands } from "./commands/permissions.ts";
import { explainError } from "./decide/outcomes.ts";
import { messageOf } from "./errors.ts";
import type { Host } from "./host.ts";
import { emitReady } from "./neighbours/events.ts";
import { hasNeighbours } from "./neighbours/presence.ts";
import { AUTO_APPROVE_FLAG } from "./session/auto-approve.ts";
import { goLive, warmUp } from "./session/lifecycle.ts";
import { forget } from "./session/memory.ts";
import { openSession, type Session } from "./session/session.ts";
import { createView } from "./session/view.ts";
import { trackInProcessChildren } from "./subagents/index.ts";
import { withholdGrepLines } from "./ways-in/grep-result.ts";
import { syncHiddenTools } from "./ways-in/hidden-tools.ts";
import { invokedSkill, mayInvokeSkill, unlistDeniedSkills } from "./ways-in/skills.ts";
import { endNestedCalls, gateToolCall } from "./ways-in/tool-call.ts";

type SessionOf = (ctx: ExtensionContext) => Session;

function tryToSay(ctx: ExtensionContext, message: string): void {
  try {
    ctx.ui.notify(message, "error");
  } catch {
    // The session has been replaced.
  }
}

/** Pi lets a result or an input through when its handler throws, so each guard fails closed by itself. */
function guardWaysIn(pi: ExtensionAPI, sessionOf: SessionOf): void {
  pi.on("tool_call", async (event, ctx) => {
    try {
      return await gateToolCall(sessionOf(ctx), event);
    } catch (error) {
      return { block: true, reason: explainError(error) };
    }
  });

  pi.on("tool_execution_end", ({ toolCallId }, ctx) => endNestedCalls(sessionOf(ctx), toolCallId));

  pi.on("tool_result", (event, ctx) => {
    try {
      return event.toolName === "grep" ? withholdGrepLines(sessionOf(ctx), event) : undefined;
    } catch (error) {
      const text = `Gatehouse withheld this result because it could not check it: ${messageOf(error)}`;
      return { content: [{ type: "text", text }], details: {}, isError: true };
    }
  });

  pi.on("input", async ({ text }, ctx) => {
    const skill = invokedSkill(text);
    try {
      return skill === undefined || (await mayInvokeSkill(sessionOf(ctx), skill)) ? undefined : { action: "handled" };
    } catch (error) {
      tryToSay(ctx, explainError(error));
      return { action: "handled" };
    }
  });
}

/** Keeps what is denied out of the model's sight. This saves it wasted calls; the guards do not depend on it. */
function shapePrompt(pi: ExtensionAPI, sessionOf: SessionOf): void {
  let isFirstTurn = true;
  pi.on("before_agent_start", async (event, ctx) => {
    const session = sessionOf(ctx);
    session.agent.notePrompt(event.systemPrompt);
    if (isFirstTurn) {
      isFirstTurn = false;
      await warmUp(session);
      emitReady(session);
    }
    unlistDeniedSkills(session, event.systemPromptOptions);
    await syncHiddenTools(session);
  });
  pi.on("turn_end", (_event, ctx) => syncHiddenTools(sessionOf(ctx)));
}

/** Called by the entry, each time that Pi starts, switches or reloads a session. */
export function activate(pi: ExtensionAPI, host: Host): void {
  let reason: SessionStartEvent["reason"] = "startup";
  let session: Session | undefined;
  let close: (() => void) | undefined;

  // A host built on Pi's SDK may never send `session_start`.
  function sessionOf(ctx: ExtensionContext): Session {
    if (!session) {
      session = openSession(pi, host, ctx, reason);
      close = goLive(session);
    }
    return session;
  }

  function startedSession(): Session {
    if (!session) throw new Error("Gatehouse has not started in this session");
    return session;
  }

  guardWaysIn(pi, sessionOf);
  shapePrompt(pi, sessionOf);
  pi.registerFlag(AUTO_APPROVE_FLAG, { type: "boolean", description: "Answer Gatehouse's asks with yes; denies hold" });
  registerPermissionsCommands(pi, createView(startedSession));
  const stopTracking = trackInProcessChildren(pi.events);

  pi.on("session_start", async (event, ctx) => {
    reason = event.reason;
    const started = sessionOf(ctx);
    // The service answers at once, so it needs the bash parser before anyone can ask it. A call reports a failure.
    if (hasNeighbours(pi)) await started.gatekeeper.prepare().catch(() => {});
    emitReady(started);
  });
  pi.on("session_shutdown", (event) => {
    stopTracking();
    close?.();
    if (session && event.reason !== "reload") forget(session.id);
  });
}
