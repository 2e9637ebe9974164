import type { ExtensionAPI, ExtensionContext, SessionStartEvent } from "@earendil-works/pi-coding-agent";
import { explainError, messageOf } from "@gatehouse/runtime";
import { registerPermissionsCommands } from "./commands/permissions.ts";
import type { PermissionsView } from "./commands/view.ts";
import type { Host } from "./host.ts";
import { type RunningGuard, startGuard, warmUp } from "./lifecycle.ts";
import { emitReady } from "./neighbours/events.ts";
import { hasNeighbours } from "./neighbours/presence.ts";
import { prepareSandbox } from "./sandbox/turns.ts";
import { registerFlags } from "./session/flags.ts";
import { forget } from "./session/memory.ts";
import { settleStatus, showStatus } from "./session/status.ts";
import { followCallsForUndo } from "./session/undo.ts";
import { trackInProcessChildren } from "./subagents/index.ts";
import { sumUp, watchRun } from "./unattended.ts";
import { withholdGrepLines } from "./ways-in/grep-result.ts";
import { takeOverGrep } from "./ways-in/grep-tool.ts";
import type { Guard } from "./ways-in/guard.ts";
import { syncHiddenTools } from "./ways-in/hidden-tools.ts";
import { invokedSkill, mayInvokeSkill, unlistDeniedSkills } from "./ways-in/skills.ts";
import { endNestedCalls, gateToolCall } from "./ways-in/tool-call.ts";

type GuardOf = (ctx: ExtensionContext) => Guard;

function tryToSay(ctx: ExtensionContext, message: string): void {
  try {
    ctx.ui.notify(message, "error");
  } catch {
    // The session has been replaced.
  }
}

/** Pi lets a result or an input through when its handler throws, so each guard fails closed by itself. */
function guardWaysIn(pi: ExtensionAPI, guardOf: GuardOf): void {
  pi.on("tool_call", async (event, ctx) => {
    try {
      return await gateToolCall(guardOf(ctx), event);
    } catch (error) {
      return { block: true, reason: explainError(error) };
    }
  });

  pi.on("tool_execution_end", ({ toolCallId }, ctx) => endNestedCalls(guardOf(ctx), toolCallId));

  pi.on("tool_execution_end", ({ toolCallId }, ctx) => guardOf(ctx).session.bash.forget(toolCallId));

  pi.on("tool_result", (event, ctx) => {
    try {
      return event.toolName === "grep" ? withholdGrepLines(guardOf(ctx).session.project, event) : undefined;
    } catch (error) {
      const text = `Gatehouse withheld this result because it could not check it: ${messageOf(error)}`;
      return { content: [{ type: "text", text }], details: {}, isError: true };
    }
  });

  pi.on("input", async ({ text }, ctx) => {
    const skill = invokedSkill(text);
    try {
      return skill === undefined || (await mayInvokeSkill(guardOf(ctx), skill)) ? undefined : { action: "handled" };
    } catch (error) {
      tryToSay(ctx, explainError(error));
      return { action: "handled" };
    }
  });
}

/** Keeps what is denied out of the model's sight. This saves it wasted calls; the guards do not depend on it. */
function shapePrompt(pi: ExtensionAPI, guardOf: GuardOf): void {
  let isFirstTurn = true;
  pi.on("before_agent_start", async (event, ctx) => {
    const { session } = guardOf(ctx);
    session.agent.notePrompt(event.systemPrompt);
    if (isFirstTurn) {
      isFirstTurn = false;
      await warmUp(session);
      emitReady(session);
    }
    unlistDeniedSkills(session, event.systemPromptOptions);
    await prepareSandbox(session, event.systemPromptOptions);
    await syncHiddenTools(session);
  });
  pi.on("turn_end", async (_event, ctx) => {
    const { session } = guardOf(ctx);
    await prepareSandbox(session);
    await syncHiddenTools(session);
  });
}

function viewOf({ session, decider }: Guard): PermissionsView {
  return {
    project: session.project,
    sessionId: session.id,
    pickedMode: session.mode.current,
    pickMode: session.mode.pick,
    showStatus: () => settleStatus(session),
    lastDecision: decider.last,
    autoApprove: () => session.memory.autoApprove,
    setAutoApprove(state) {
      session.memory.autoApprove = state;
    },
  };
}

/** Called by the entry, each time that Pi starts, switches or reloads a session. */
export function activate(pi: ExtensionAPI, host: Host): void {
  let reason: SessionStartEvent["reason"] = "startup";
  let guard: RunningGuard | undefined;

  // A host built on Pi's SDK may never send `session_start`.
  function guardOf(ctx: ExtensionContext): Guard {
    guard ??= startGuard({ pi, host, ctx, reason });
    return guard;
  }

  watchRun(pi, guardOf);
  guardWaysIn(pi, guardOf);
  shapePrompt(pi, guardOf);
  pi.on("before_agent_start", (_event, ctx) => takeOverGrep(guardOf(ctx).session, host));
  pi.on("turn_end", (_event, ctx) => takeOverGrep(guardOf(ctx).session, host));
  followCallsForUndo(pi, (ctx) => guardOf(ctx).session);
  registerFlags(pi);
  registerPermissionsCommands(pi, (ctx) => {
    guardOf(ctx).decider.attendance.returned();
    return viewOf(guardOf(ctx));
  });
  // A config may have been edited.
  pi.on("turn_start", (_event, ctx) => showStatus(guardOf(ctx).session));
  const stopTracking = trackInProcessChildren(pi.events);

  pi.on("session_start", async (event, ctx) => {
    reason = event.reason;
    const { session } = guardOf(ctx);
    // The service answers at once, so it needs the bash parser before anyone can ask it. A call reports a failure.
    if (hasNeighbours(pi)) await session.project.gatekeeper.prepare().catch(() => {});
    emitReady(session);
  });
  pi.on("session_shutdown", () => guard?.session.project.sandbox.close());
  pi.on("session_shutdown", (event) => {
    stopTracking();
    guard?.close();
    if (!guard || event.reason === "reload") return;
    forget(guard.session.id);
    guard.session.mode.withdraw();
    sumUp(guard);
  });
}
