import type { AutoApprove } from "../commands/view.ts";
import type { Prompt } from "../dialog/prompt.ts";
import type { Session } from "./session.ts";

export const AUTO_APPROVE_FLAG = "auto-approve";

export function autoApproves({ own, forwarded, agents }: AutoApprove, requester: Prompt["requester"]): boolean {
  if (!requester) return own;
  return (requester.agentName === undefined ? undefined : agents.get(requester.agentName)) ?? forwarded;
}

export function showAutoApprove({ ctx, memory }: Session): void {
  const { own, forwarded, agents } = memory.autoApprove;
  const forSubagents = forwarded || [...agents.values()].includes(true);
  const status = own ? "auto-approve on" : forSubagents ? "auto-approve on for subagents" : undefined;
  ctx.ui.setStatus("gatehouse", status && `Gatehouse: ${status}`);
}

/** Pi takes the word after any extension's flag as its value, so `pi -p --auto-approve "Fix it"` would do nothing. */
export function warnOfLostPrompt({ notices }: Session): void {
  const flag = `--${AUTO_APPROVE_FLAG}`;
  if (process.argv.some((word, index) => process.argv[index - 1] === flag && !/^[-@]/.test(word))) {
    notices.once(`Pi drops the argument that follows \`${flag}\`. Put the flag after your prompt.`);
  }
}
