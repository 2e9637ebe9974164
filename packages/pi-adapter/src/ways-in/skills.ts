import type { BeforeAgentStartEvent } from "@earendil-works/pi-coding-agent";
import { SKILL_COMMAND } from "@gatehouse/runtime";
import type { Session } from "../session/session.ts";
import type { Guard } from "./guard.ts";

/** The skill that Pi will inline for this input, with no tool call. Only a space ends its name. */
export function invokedSkill(text: string): string | undefined {
  return /^\/skill:([^ ]+)/.exec(text)?.[1];
}

export async function mayInvokeSkill({ session, decider, ending }: Guard, name: string): Promise<boolean> {
  const { block } = await decider.decide({
    call: { tool: SKILL_COMMAND, input: { name } },
    agentName: session.agent.name(),
    // Between turns Pi has no signal, and the session may be replaced while the dialog is open.
    signal: session.ctx.signal ?? ending,
  });
  if (block !== undefined && !ending.aborted) session.notices.say(`\`/skill:${name}\` was not run.\n${block}`);
  return block === undefined;
}

export function unlistDeniedSkills(
  { project, tools }: Session,
  options: BeforeAgentStartEvent["systemPromptOptions"],
): void {
  tools.noteSkills(options.skills);
  options.skills = options.skills.filter(({ name }) => project.check("skill", name).action !== "deny");
}
