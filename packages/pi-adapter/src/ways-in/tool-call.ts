import type { ToolCallEvent, ToolCallEventResult } from "@earendil-works/pi-coding-agent";
import { decide } from "../decide/decide.ts";
import { nextRequestId } from "../decide/request.ts";
import type { Session } from "../session/session.ts";

/** `input` is left unfrozen: extensions that sandbox or shorten commands rewrite it after this. */
export async function gateToolCall(session: Session, event: ToolCallEvent): Promise<ToolCallEventResult | undefined> {
  const call = { tool: event.toolName, input: { ...event.input } };
  const { block } = await decide(session, {
    id: nextRequestId(),
    call,
    toolCallId: event.toolCallId,
    agentName: session.agent.name(),
    signal: session.ctx.signal,
    judge: () => session.judge.call(call),
  });
  return block === undefined ? undefined : { block: true, reason: block };
}
