import type { BeforeAgentStartEvent } from "@earendil-works/pi-coding-agent";
import { decide } from "../decide/decide.ts";
import { nextRequestId } from "../decide/request.ts";
import { SKILL_COMMAND } from "../session/judge.ts";
import type { Session } from "../session/session.ts";

/** The skill that Pi will inline for this input, with no tool call. Only a space ends its name. */
export function invokedSkill(text: string): string | undefined {
  return /^\/skill:([^ ]+)/.exec(text)?.[1];
}

export async function mayInvokeSkill(session: Session, name: string): Promise<boolean> {
  const { ctx, ending } = session;
  const call = { tool: SKILL_COMMAND, input: { name } };
  const { block } = await decide(session, {
    id: nextRequestId(),
    call,
    agentName: session.agent.name(),
    // Between turns Pi has no signal, and the session may be replaced while the dialog is open.
    signal: ctx.signal ?? ending.signal,
    judge: () => session.judge.call(call),
  });
  if (block !== undefined && !ending.signal.aborted) session.notices.say(`\`/skill:${name}\` was not run.\n${block}`);
  return block === undefined;
}

export function unlistDeniedSkills({ judge }: Session, options: BeforeAgentStartEvent["systemPromptOptions"]): void {
  judge.noteSkills(options.skills);
  options.skills = options.skills.filter(({ name }) => judge.check("skill", name).action !== "deny");
}
