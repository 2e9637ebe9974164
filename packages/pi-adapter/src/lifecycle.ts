import { createDecider } from "@gatehouse/runtime";
import { askPorts } from "./asking.ts";
import { type Callbacks, extractPaths } from "./neighbours/callbacks.ts";
import { warnOfRival } from "./neighbours/presence.ts";
import { createService } from "./neighbours/service.ts";
import { publishService } from "./neighbours/slots.ts";
import { warnOfFlags } from "./session/flags.ts";
import { openSession, type Session, type SessionStart } from "./session/session.ts";
import { settleStatus } from "./session/status.ts";
import { onDisposal, serveChildren } from "./subagents/index.ts";
import { watchKeys } from "./unattended.ts";
import type { Guard } from "./ways-in/guard.ts";
import { answerSubagent } from "./ways-in/subagent-ask.ts";

/** Late enough that Pi has drawn its first screen. */
const WARM_UP_DELAY_MS = 250;

export interface RunningGuard extends Guard {
  close(): void;
}

/** The work that is kept out of Pi's start. What fails here fails again at the first call, which reports it. */
export async function warmUp(session: Session): Promise<void> {
  const { project } = session;
  try {
    warnOfRival(session);
    project.policy();
    project.approvals.list();
    await Promise.all([settleStatus(session), project.gatekeeper.prepare()]);
  } catch {
    // See above.
  }
}

/** Puts a session together, and opens it to other extensions and to subagents. */
export function startGuard(start: SessionStart): RunningGuard {
  const callbacks: Callbacks = { formatters: new Map(), extractors: new Map(), authorizers: new Map() };
  const session = openSession(start, (call) => extractPaths(callbacks, call));
  const decider = createDecider(session.project, askPorts(session, start.host, callbacks));
  const ending = new AbortController();
  const guard: Guard = { session, decider, callers: new Map(), ending: ending.signal };

  const isSubagent = session.parent() !== undefined;
  const withdraw = publishService(createService(session.project, callbacks), session.id, isSubagent);
  const server = isSubagent
    ? undefined
    : serveChildren({
        agentDir: session.project.agentDir,
        sessionId: session.id,
        onAsk: (request, signal) => answerSubagent(guard, request, signal),
      });
  const timer = setTimeout(warmUp, WARM_UP_DELAY_MS, session).unref();
  onDisposal().set(session.id, () => void session.project.sandbox.close());
  watchKeys(guard);
  warnOfFlags(session.pi, session.notices);

  return {
    ...guard,
    close() {
      ending.abort();
      clearTimeout(timer);
      onDisposal().delete(session.id);
      server?.close();
      withdraw();
    },
  };
}
