import { warnOfRival } from "../neighbours/presence.ts";
import { createService } from "../neighbours/service.ts";
import { publishService } from "../neighbours/slots.ts";
import { serveChildren } from "../subagents/index.ts";
import { showAutoApprove, warnOfLostPrompt } from "./auto-approve.ts";
import type { Session } from "./session.ts";

/** Late enough that Pi has drawn its first screen. */
const WARM_UP_DELAY_MS = 250;

/** The work that is kept out of Pi's start. What fails here fails again at the first call, which reports it. */
export async function warmUp(session: Session): Promise<void> {
  try {
    warnOfRival(session);
    session.policy();
    session.approvals.list();
    await session.gatekeeper.prepare();
  } catch {
    // See above.
  }
}

/** Opens the session to other extensions and to subagents. Returns the function that closes it again. */
export function goLive(session: Session): () => void {
  const isSubagent = session.parent() !== undefined;
  const withdraw = publishService(createService(session), session.id, isSubagent);
  const server = isSubagent
    ? undefined
    : serveChildren({
        agentDir: session.agentDir,
        sessionId: session.id,
        async onAsk(request, signal) {
          const { answerSubagent } = await import("../decide/forwarded.ts");
          return answerSubagent(session, request, signal);
        },
      });
  const timer = setTimeout(warmUp, WARM_UP_DELAY_MS, session).unref();
  showAutoApprove(session);
  warnOfLostPrompt(session);

  return () => {
    session.ending.abort();
    clearTimeout(timer);
    server?.close();
    withdraw();
  };
}
