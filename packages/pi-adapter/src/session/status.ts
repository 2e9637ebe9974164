import type { Session } from "./session.ts";

/** Gatehouse's part of Pi's status line. */
export function showStatus({ ctx, memory }: Session): void {
  const { own, forwarded, agents } = memory.autoApprove;
  const forSubagents = forwarded || [...agents.values()].includes(true);
  const status = own ? "auto-approve on" : forSubagents ? "auto-approve on for subagents" : undefined;
  ctx.ui.setStatus("gatehouse", status && `Gatehouse: ${status}`);
}
