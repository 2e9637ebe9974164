import type { Gatekeeper, Inside, JudgeContext, SandboxFacts, ToolCall, Verdict } from "@gatehouse/gates";
import type { Policy } from "@gatehouse/rule-engine";
import type { Command, ConfinedCommand } from "@gatehouse/sandbox";
import type { Approval } from "@gatehouse/session-store";
import { isUndoOn, type ProjectUndo } from "../undo/keeper.ts";
import { type Approvals, NO_APPROVALS } from "./approvals.ts";
import type { HostContext } from "./ports.ts";
import type { ProjectSandbox, RunningSandbox } from "./sandbox.ts";

/** A skill that the user invokes is judged as a call of this tool with a `name`. No real tool can be called so. */
export const SKILL_COMMAND = "/skill";

/** What to judge by, in place of the project's own. */
export interface JudgeAs {
  agentName?: string | undefined;
  /** The folder in which the call runs, such as a subagent's. */
  cwd?: string | undefined;
  policy?: Policy | undefined;
  /** The call will not run in this project's sandbox. */
  unconfined?: boolean;
  /** Stands in place of this project's sandbox, for a call that will not run. */
  walls?: SandboxFacts;
}

/** The gates, given the project's policy and approvals as they stand now. Nobody is asked and nothing is logged. */
export interface Judge {
  /** It rejects on an internal error. The verdict may hold values of environment variables: `redact` it to show it. */
  judge(call: ToolCall, as?: JudgeAs): Promise<Verdict>;
  /** A command to spawn for a call whose verdict says `inside`. It rejects rather than let the call run bare. */
  confine(inside: Inside, command: Command): Promise<ConfinedCommand>;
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
  sandbox: ProjectSandbox;
  confining(policy: Policy): Promise<RunningSandbox | undefined>;
  hostContext: ((tool: string, input?: ToolCall["input"]) => HostContext) | undefined;
}

const restsOnApprovals = ({ action, findings }: Verdict) =>
  action === "ask" || (action === "allow" && findings.some(({ approvedBy }) => approvedBy));

export function createJudge(sources: JudgeSources): Judge {
  const { gatekeeperIn, policy, approvals, undo, hostContext } = sources;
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
      if (context.policy.settings.sandbox && !as?.unconfined)
        context.sandbox = as?.walls ?? (await sources.confining(context.policy))?.facts;
      // Most calls need no approval, so the approvals' file is looked at only when the verdict turns on it.
      let verdict = await gatekeeper.judge(call, context);
      if (verdict.writes?.paths.length && (await undo.catchUp())) verdict = await gatekeeper.judge(call, context);
      if (!restsOnApprovals(verdict)) return verdict;
      lastApprovals = approvals.current();
      if (lastApprovals === context.approvals) return verdict;
      return gatekeeper.judge(call, { ...context, approvals: lastApprovals });
    },
    async confine(inside, command) {
      const state = await sources.sandbox.open();
      if (state.problem) throw new Error(`the command cannot be confined: ${state.problem.message}`);
      lastApprovals = approvals.current();
      const plan = gatekeeperIn().walls(inside, { ...contextFor({ tool: "bash" }), sandbox: state.facts });
      return state.sandbox.confine(plan, command);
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
