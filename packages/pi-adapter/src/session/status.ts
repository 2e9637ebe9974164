import type { Policy } from "@gatehouse/rule-engine";
import type { AutoApprove } from "./memory.ts";
import type { Session } from "./session.ts";

const shown = new WeakMap<Session, string>();

function modePart({ preset, broken }: Policy): string {
  return broken ? "config error" : (preset ?? "own rules");
}

/** Nothing until the trial has run. Pi's own `bash` is taken over before the next turn, so not during this one. */
function confinementPart({ project, bash, ctx }: Session, { settings }: Policy): string | undefined {
  if (!settings.sandbox) return "commands not confined";
  const state = project.sandbox.state();
  if (!state) return undefined;
  const host = bash.confines();
  return !state.problem && (host === true || (host === false && ctx.isIdle()))
    ? "commands confined"
    : "commands not confined";
}

function autoApprovePart({ own, forwarded, agents }: AutoApprove): string | undefined {
  if (own) return "auto-approve on";
  return forwarded || [...agents.values()].includes(true) ? "auto-approve on for subagents" : undefined;
}

/** Gatehouse's part of Pi's status line. It loads the policy, so it is kept out of Pi's start. */
export function showStatus(session: Session): void {
  const { ctx, project, memory } = session;
  if (!ctx.hasUI) return;
  const policy = project.policy();
  const parts = [modePart(policy), confinementPart(session, policy), autoApprovePart(memory.autoApprove)];
  const status = `Gatehouse: ${parts.filter(Boolean).join(", ")}`;
  if (shown.get(session) !== status) ctx.ui.setStatus("gatehouse", status);
  shown.set(session, status);
}

/** Shows it now, and again once a sandbox that the policy wants has had its trial. */
export async function settleStatus(session: Session): Promise<void> {
  const { ctx, project } = session;
  showStatus(session);
  if (!ctx.hasUI || !project.policy().settings.sandbox) return;
  await project.sandbox.open();
  showStatus(session);
}
