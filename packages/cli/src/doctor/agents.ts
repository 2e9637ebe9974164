import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { HOOK_AGENTS, type HookAgent, hookStatus } from "@gatehouse/hook-adapter";
import { type Project, withTilde } from "@gatehouse/runtime";
import type { Check, Diagnosis } from "./check.ts";

function diagnose(agent: HookAgent, { home, cwd }: Project): Diagnosis[] {
  const place = { home, cwd, env: process.env };
  const { name } = agent.profile;
  const { files, obstacles } = hookStatus(agent, place);
  const faults = obstacles.map(({ message, mend }) => `${message}. ${mend}`.trimEnd());
  if (files.length === 0) {
    // Someone who has never run the agent needs no word of it.
    if (!existsSync(dirname(agent.settingsFile("user", place))) && faults.length === 0) return [];
    const message = [`${name} is not guarded.`, ...faults].join(" ");
    return [{ status: faults.length > 0 ? "fail" : "note", message, mend: `gatehouse install ${agent.id}` }];
  }
  if (faults.length > 0) return faults.map((message) => ({ status: "fail", message }));
  const shown = files.map((file) => withTilde(file, home)).join(" and ");
  return [{ status: "ok", message: `${name} runs the hook in ${shown}.` }];
}

export const AGENT_CHECKS: readonly Check[] = HOOK_AGENTS.map((agent) => ({
  name: agent.id,
  run: (project) => diagnose(agent, project),
}));
