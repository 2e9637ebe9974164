import type { ToolCallEvent, ToolCallEventResult } from "@earendil-works/pi-coding-agent";
import { shareTempFile } from "../sandbox/temp-files.ts";
import type { Guard } from "./guard.ts";

/** A script can end without waiting for its calls. Pi then drops them, and their dialogs must close too. */
function signalFor({ session: { ctx }, callers }: Guard, callerId: string | undefined): AbortSignal | undefined {
  if (callerId === undefined) return ctx.signal;
  const caller = callers.get(callerId) ?? new AbortController();
  callers.set(callerId, caller);
  return ctx.signal ? AbortSignal.any([ctx.signal, caller.signal]) : caller.signal;
}

export function endNestedCalls({ callers }: Guard, callerId: string): void {
  callers.get(callerId)?.abort();
  callers.delete(callerId);
}

/** `input` is left unfrozen: extensions that sandbox or shorten commands rewrite it after this. */
export async function gateToolCall(guard: Guard, event: ToolCallEvent): Promise<ToolCallEventResult | undefined> {
  shareTempFile(guard.session, event);
  const { block, verdict } = await guard.decider.decide({
    call: { tool: event.toolName, input: { ...event.input } },
    toolCallId: event.toolCallId,
    isNested: event.parentToolCallId !== undefined,
    agentName: guard.session.agent.name(),
    signal: signalFor(guard, event.parentToolCallId),
  });
  if (block === undefined && event.toolName === "bash")
    guard.session.bash.expect(event.toolCallId, verdict.confinement);
  return block === undefined ? undefined : { block: true, reason: block };
}
