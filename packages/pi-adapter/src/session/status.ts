import type { Policy } from "@gatehouse/rule-engine";
import type { AutoApprove } from "./memory.ts";
import type { Session } from "./session.ts";

const shown = new WeakMap<Session, string>();

function modePart({ preset, broken }: Policy): string {
  return broken ? "config error" : (preset ?? "own rules");
}

function autoApprovePart({ own, forwarded, agents }: AutoApprove): string | undefined {
  if (own) return "auto-approve on";
  return forwarded || [...agents.values()].includes(true) ? "auto-approve on for subagents" : undefined;
}

/** Gatehouse's part of Pi's status line. It loads the policy, so it is kept out of Pi's start. */
export function showStatus(session: Session): void {
  const { ctx, project, memory } = session;
  if (!ctx.hasUI) return;
  const parts = [modePart(project.policy()), autoApprovePart(memory.autoApprove)];
  const status = `Gatehouse: ${parts.filter(Boolean).join(", ")}`;
  if (shown.get(session) !== status) ctx.ui.setStatus("gatehouse", status);
  shown.set(session, status);
}
