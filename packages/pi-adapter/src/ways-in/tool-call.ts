import type { ToolCallEvent, ToolCallEventResult } from "@earendil-works/pi-coding-agent";
import { decide } from "../decide/decide.ts";
import { nextRequestId } from "../decide/request.ts";
import type { Session } from "../session/session.ts";

/** A script can end without waiting for its calls. Pi then drops them, and their dialogs must close too. */
function signalFor({ ctx, callers }: Session, callerId: string | undefined): AbortSignal | undefined {
  if (callerId === undefined) return ctx.signal;
  const caller = callers.get(callerId) ?? new AbortController();
  callers.set(callerId, caller);
  return ctx.signal ? AbortSignal.any([ctx.signal, caller.signal]) : caller.signal;
}

export function endNestedCalls({ callers }: Session, callerId: string): void {
  callers.get(callerId)?.abort();
  callers.delete(callerId);
}

/** `input` is left unfrozen: extensions that sandbox or shorten commands rewrite it after this. */
export async function gateToolCall(session: Session, event: ToolCallEvent): Promise<ToolCallEventResult | undefined> {
  const call = { tool: event.toolName, input: { ...event.input } };
  const { block } = await decide(session, {
    id: nextRequestId(),
    call,
    toolCallId: event.toolCallId,
    isNested: event.parentToolCallId !== undefined,
    agentName: session.agent.name(),
    signal: signalFor(session, event.parentToolCallId),
    judge: () => session.judge.call(call),
  });
  return block === undefined ? undefined : { block: true, reason: block };
}
