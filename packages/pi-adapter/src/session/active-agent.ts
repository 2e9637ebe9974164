import { fieldOf } from "@gatehouse/runtime";
import type { BranchReader } from "./branch.ts";

/** The agent whose frontmatter applies. Extensions that run agents name it in a session entry or in the prompt. */
export interface ActiveAgent {
  name(): string | undefined;
  notePrompt(systemPrompt: string): void;
}

const PROMPT_TAG = /<active_agent\s+name=["']([^"']+)["']/;

export function trackActiveAgent(branch: BranchReader): ActiveAgent {
  let fromPrompt: string | undefined;
  return {
    name() {
      const name = fieldOf(branch("active_agent").at(-1), "name");
      if (name === null) return undefined;
      return (typeof name === "string" && name.trim()) || fromPrompt;
    },
    notePrompt(systemPrompt) {
      fromPrompt = PROMPT_TAG.exec(systemPrompt)?.[1]?.trim() ?? fromPrompt;
    },
  };
}
