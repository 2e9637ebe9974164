import type { Gatekeeper, JudgeContext, ToolCall, Verdict } from "@gatehouse/gates";
import type { Policy } from "@gatehouse/rule-engine";
import type { Approval } from "@gatehouse/session-store";
import { isUndoOn, type ProjectUndo } from "../undo/keeper.ts";
import { type Approvals, NO_APPROVALS } from "./approvals.ts";
import type { HostContext } from "./ports.ts";

/** A skill that the user invokes is judged as a call of this tool with a `name`. No real tool can be called so. */
export const SKILL_COMMAND = "/skill";

/** What to judge by, in place of the project's own. */
export interface JudgeAs {
  agentName?: string | undefined;
  /** The folder in which the call runs, such as a subagent's. */
  cwd?: string | undefined;
  policy?: Policy | undefined;
}

/** The gates, given the project's policy and approvals as they stand now. Nobody is asked and nothing is logged. */
export interface Judge {
  /** It rejects on an internal error. The verdict may hold values of environment variables: `redact` it to show it. */
  judge(call: ToolCall, as?: JudgeAs): Promise<Verdict>;
  /** One value on one surface, at once. */
  check(surface: string, value: string | undefined, agentName?: string): Verdict;
  /** Whether a file's lines must be kept out of this search's result. */
  withholder(call: ToolCall): (file: string) => boolean;
  /** Those files in the searched folder, whether or not the pattern matches in them. */
  withheldFiles(call: ToolCall): ReturnType<Gatekeeper["withheldFiles"]>;
}

interface JudgeSources {
  gatekeeperIn(cwd?: string): Gatekeeper;
  policy(agentName?: string): Policy;
  approvals: Approvals;
  undo: Pick<ProjectUndo, "keeper" | "catchUp">;
  hostContext: ((tool: string, input?: ToolCall["input"]) => HostContext) | undefined;
}

const restsOnApprovals = ({ action, findings }: Verdict) =>
  action === "ask" || (action === "allow" && findings.some(({ approvedBy }) => approvedBy));

export function createJudge({ gatekeeperIn, policy, approvals, undo, hostContext }: JudgeSources): Judge {
  let lastApprovals: readonly Approval[] = NO_APPROVALS;

  function contextFor({ tool, input }: Pick<ToolCall, "tool"> & Partial<ToolCall>, as: JudgeAs = {}): JudgeContext {
    return { ...hostContext?.(tool, input), policy: as.policy ?? policy(as.agentName), approvals: lastApprovals };
  }

  function check(surface: string, value: string | undefined, agentName?: string): Verdict {
    lastApprovals = approvals.current();
    return gatekeeperIn().check(surface, value, contextFor({ tool: surface }, { agentName }));
  }

  return {
    check,
    async judge(call, as) {
      if (call.tool === SKILL_COMMAND) return check("skill", String(call.input.name), as?.agentName);
      const gatekeeper = gatekeeperIn(as?.cwd);
      const context = contextFor(call, as);
      if (isUndoOn(context.policy)) context.undo = undo.keeper;
      // Most calls need no approval, so the approvals' file is looked at only when the verdict turns on it.
      let verdict = await gatekeeper.judge(call, context);
      if (verdict.writes?.paths.length && (await undo.catchUp())) verdict = await gatekeeper.judge(call, context);
      if (!restsOnApprovals(verdict)) return verdict;
      lastApprovals = approvals.current();
      if (lastApprovals === context.approvals) return verdict;
      return gatekeeper.judge(call, { ...context, approvals: lastApprovals });
    },
    withheldFiles(call) {
      lastApprovals = approvals.current();
      return gatekeeperIn().withheldFiles(call, contextFor({ tool: call.tool }));
    },
    withholder(call) {
      lastApprovals = approvals.current();
      return gatekeeperIn().withholder(call, contextFor({ tool: call.tool }));
    },
  };
}
