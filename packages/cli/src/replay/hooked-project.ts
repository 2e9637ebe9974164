import { resolve } from "node:path";
import type { ToolCall } from "@gatehouse/gates";
import { type HookAgent, openAsHook } from "@gatehouse/hook-adapter";
import type { Project, ProjectOptions } from "../project.ts";

/** A project whose calls are in another agent's words, and whose `cwd` may be relative to it. */
export function openHooked(agent: HookAgent, cwd: string, options: ProjectOptions): Project {
  const { machine, configFile, lastingApprovals, trust } = options;
  const trustedFiles = () => (trust ? "all" : undefined);
  const { project, callsOf, judge } = openAsHook(agent, { cwd, machine, configFile, lastingApprovals, trustedFiles });
  const own = project.policy();
  const translated = ({ tool, input, cwd: folder = "." }: ToolCall) =>
    callsOf({ name: tool, input, cwd: resolve(cwd, folder) }, own);
  const held: Project = {
    ...machine,
    cwd,
    paths: project.paths,
    policy: own,
    problems: own.problems,
    passesOver: (call) => translated(call).length === 0,
    judge: async (call, policy = own) => judge(translated(call), policy),
    reload: () => held,
    unconfined: () => [],
    close: project.sandbox.close,
  };
  return held;
}
