import type { HookAgent } from "./agent.ts";
import { claudeCode } from "./claude-code.ts";
import { codex } from "./codex.ts";

export const HOOK_AGENTS: readonly HookAgent[] = [claudeCode, codex];

/** Throws for a name that is no agent's. */
export function hookAgent(id: string | undefined): HookAgent {
  const agent = HOOK_AGENTS.find((known) => known.id === id);
  if (!agent) throw new Error(`name an agent: ${HOOK_AGENTS.map((known) => known.id).join(" or ")}`);
  return agent;
}
