import type { Gatekeeper, JudgeContext, ToolCall, Verdict } from "@gatehouse/gates";
import { loadMcpServerNames } from "@gatehouse/policy-loader";
import type { Approval } from "@gatehouse/session-store";
import { extractPaths } from "../neighbours/callbacks.ts";
import type { Session } from "./session.ts";

/** The gates, given what this session knows: its policy, approvals, skills, MCP servers and extractors. */
export interface Judge {
  call(call: ToolCall, as?: { agentName: string | undefined; gatekeeper: Gatekeeper }): Promise<Verdict>;
  check(surface: string, value: string | undefined, agentName?: string): Verdict;
  withholder(call: ToolCall): (file: string) => boolean;
  /** Skills that the prompt lists. Another extension may have added some that Pi has no command for. */
  noteSkills(listed: readonly { name: string; filePath: string }[]): void;
}

type Sources = Pick<Session, "pi" | "ctx" | "agentDir" | "gatekeeper" | "policy" | "approvals" | "callbacks">;

/** `/skill:name` is judged as a call of this tool, whose name no real tool can have. */
export const SKILL_COMMAND = "/skill";

const restsOnApprovals = ({ action, findings }: Verdict) =>
  action === "ask" || (action === "allow" && findings.some(({ approvedBy }) => approvedBy));

export function createJudge({ pi, ctx, agentDir, gatekeeper, policy, approvals, callbacks }: Sources): Judge {
  // Pi too reads this setting only when it builds the session's tools.
  const commandPrefix = pi.getSettings().shellCommandPrefix;
  let skills: JudgeContext["skills"];
  let lastApprovals: readonly Approval[] = [];

  function skillCommands(): NonNullable<JudgeContext["skills"]> {
    const commands = pi.getCommands().filter(({ source }) => source === "skill");
    return commands.map(({ name, sourceInfo }) => ({ name: name.replace("skill:", ""), file: sourceInfo.path }));
  }

  /** Servers connect late, so this is looked up for each call. */
  function mcpServers(): string[] {
    const configured = loadMcpServerNames({ agentDir, cwd: ctx.cwd, projectTrusted: ctx.isProjectTrusted() });
    const connected = pi
      .getAllTools()
      .flatMap(({ namespace }) => (namespace?.name.startsWith("mcp__") ? (namespace.aliases ?? []) : []));
    return [...new Set([...configured, ...connected])];
  }

  function contextFor(tool: string, agentName?: string): JudgeContext {
    skills ??= skillCommands();
    return {
      policy: policy(agentName),
      approvals: lastApprovals,
      skills,
      mcpServers: tool.includes("mcp") ? mcpServers() : undefined,
      extraPaths: undefined,
      commandPrefix,
      sessionFile: ctx.sessionManager.getSessionFile(),
    };
  }

  function check(surface: string, value: string | undefined, agentName?: string): Verdict {
    lastApprovals = approvals.current();
    return gatekeeper.check(surface, value, contextFor(surface, agentName));
  }

  return {
    check,
    async call(call, as) {
      if (call.tool === SKILL_COMMAND) return check("skill", String(call.input.name), as?.agentName);
      const gates = as?.gatekeeper ?? gatekeeper;
      const context = contextFor(call.tool, as?.agentName);
      context.extraPaths = extractPaths(callbacks, call);
      // Most calls need no approval, so the approvals' file is looked at only when the verdict turns on it.
      const verdict = await gates.judge(call, context);
      if (!restsOnApprovals(verdict)) return verdict;
      lastApprovals = approvals.current();
      if (lastApprovals === context.approvals) return verdict;
      return gates.judge(call, { ...context, approvals: lastApprovals });
    },
    withholder(call) {
      lastApprovals = approvals.current();
      return gatekeeper.withholder(call, contextFor(call.tool));
    },
    noteSkills(listed) {
      const all = [...skillCommands(), ...listed.map(({ name, filePath }) => ({ name, file: filePath }))];
      skills = [...new Map(all.map((skill) => [skill.file, skill])).values()];
    },
  };
}
