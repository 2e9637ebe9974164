import type { Policy } from "@gatehouse/rule-engine";
import { fieldOf, type Project } from "@gatehouse/runtime";
import { onAnyBranch } from "../session/branch.ts";
import type { Session } from "../session/session.ts";

// Pi keeps a tool inactive over reload, resume and moves in the tree,
// so the session has to record which ones are ours to bring back.
const ENTRY_TYPE = "gatehouse-hidden-tools";
const ENTRY_VERSION = 1;

function toolsIn(data: unknown): string[] {
  const tools = fieldOf(data, "version") === ENTRY_VERSION && fieldOf(data, "tools");
  return Array.isArray(tools) ? tools.filter((tool) => typeof tool === "string") : [];
}

async function isFullyDenied(project: Project, policy: Policy, tool: string): Promise<boolean> {
  if (!tool.startsWith("mcp__")) return policy.deniesTool(tool);
  // MCP rules see names alone, so a call with no arguments stands for every call.
  const { findings } = await project.judge({ tool, input: {} });
  return findings.some(({ gate, action }) => gate === "mcp" && action === "deny");
}

/** Hides the tools of which no call could get through, and brings back those that the policy no longer denies. */
export async function syncHiddenTools(session: Session): Promise<void> {
  const { pi, ctx, branch, project } = session;
  const policy = project.policy();
  const records = [branch(ENTRY_TYPE).at(-1), onAnyBranch(ctx, ENTRY_TYPE).at(-1)].map(toolsIn);
  const hidden = records.flat();
  const denied: string[] = [];
  for (const tool of new Set([...pi.getActiveTools(), ...hidden])) {
    // A tool that cannot be judged here stays in view, and its calls are judged as always.
    if (await isFullyDenied(project, policy, tool).catch(() => false)) denied.push(tool);
  }

  const active = pi.getActiveTools();
  const wanted = [...new Set([...active, ...hidden])].filter((tool) => !denied.includes(tool));
  const differ = (a: string[], b: string[]) => a.length !== b.length || a.some((tool) => !b.includes(tool));
  if (records.some((record) => differ(denied, record)))
    pi.appendEntry(ENTRY_TYPE, { version: ENTRY_VERSION, tools: denied });
  if (differ(wanted, active)) pi.setActiveTools(wanted);
}
