import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Session } from "./session.ts";

function newsFor({ project }: Session): { customType: string; content: string; display: boolean } | undefined {
  const content = project.undo.news();
  return content === undefined ? undefined : { customType: "gatehouse-undo", content, display: false };
}

/** Puts word of any undo into the conversation, without starting a turn. */
function tellModelOfUndo(session: Session): void {
  const news = newsFor(session);
  if (news) session.pi.sendMessage(news, { triggerTurn: false });
}

/** A call's state is kept when it is decided. Its changes are recorded while the model thinks. */
export function followCallsForUndo(pi: ExtensionAPI, sessionOf: (ctx: ExtensionContext) => Session): void {
  pi.on("tool_execution_end", ({ toolCallId }, ctx) => {
    const { undo } = sessionOf(ctx).project;
    if (undo.isRunning(toolCallId)) undo.after([toolCallId]).catch(() => {});
  });
  pi.on("turn_end", (_event, ctx) => {
    const session = sessionOf(ctx);
    // An abort, or a script that does not wait for its calls, leaves some without an end.
    session.project.undo.after().catch(() => {});
    tellModelOfUndo(session);
  });
  pi.on("agent_end", (_event, ctx) => sessionOf(ctx).project.undo.after());
  pi.on("before_agent_start", (_event, ctx) => {
    const message = newsFor(sessionOf(ctx));
    return message && { message };
  });
}
