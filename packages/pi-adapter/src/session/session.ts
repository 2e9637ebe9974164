import type { ExtensionAPI, ExtensionContext, SessionStartEvent } from "@earendil-works/pi-coding-agent";
import { piProfile, type ToolCall } from "@gatehouse/gates";
import { openProject, type Project, type SessionStore, thisMachine } from "@gatehouse/runtime";
import { SESSION_ENTRY_TYPE } from "@gatehouse/session-store";
import type { Host } from "../host.ts";
import { type BashTool, createBashTool } from "../sandbox/bash-tool.ts";
import { findParent, type Parent } from "../subagents/index.ts";
import { type ActiveAgent, trackActiveAgent } from "./active-agent.ts";
import { bashEnvironment } from "./bash-environment.ts";
import { type BranchReader, createBranchReader, onAnyBranch } from "./branch.ts";
import { AUTO_APPROVE_FLAG, flaggedMode } from "./flags.ts";
import { type Memory, recall } from "./memory.ts";
import { type Mode, openMode } from "./mode.ts";
import { createNotices, type PiNotices } from "./notices.ts";
import { createToolContext, type ToolContext } from "./tool-context.ts";

/** A Pi session, and its project. A reload makes a new one. */
export interface Session {
  pi: ExtensionAPI;
  /** Its getters are live, so one context serves the whole session. */
  ctx: ExtensionContext;
  id: string;
  project: Project;
  memory: Memory;
  mode: Mode;
  notices: PiNotices;
  branch: BranchReader;
  agent: ActiveAgent;
  tools: ToolContext;
  bash: BashTool;
  /** The session that answers this one's asks. A session in a terminal answers its own. */
  parent(): Parent | undefined;
}

export interface SessionStart {
  pi: ExtensionAPI;
  host: Host;
  ctx: ExtensionContext;
  reason: SessionStartEvent["reason"];
}

/** Approvals belong to no branch: going back in the conversation neither loses one nor brings back a revoked one. */
function transcriptStore({ pi, ctx }: SessionStart): SessionStore {
  return {
    read: () => onAnyBranch(ctx, SESSION_ENTRY_TYPE),
    append: (entry) => pi.appendEntry(SESSION_ENTRY_TYPE, entry),
  };
}

/** `extraPaths` names the paths that another extension's tool reads and writes. */
export function openSession(
  start: SessionStart,
  extraPaths: (call: ToolCall) => readonly string[] | undefined,
): Session {
  const { pi, host, ctx, reason } = start;
  const { cwd } = ctx;
  const id = ctx.sessionManager.getSessionId();
  const machine = thisMachine();
  const { agentDir } = machine;

  const parent = () => (ctx.mode === "tui" ? undefined : findParent({ env: process.env, sessionId: id, agentDir }));
  const memory = recall({
    sessionId: id,
    parentId: parent()?.sessionId,
    reason,
    // Pi calls a project trusted, unasked, when it holds nothing that needs trust.
    projectMayLoosen: ctx.isProjectTrusted() && host.hasTrustRequiringProjectResources(cwd),
    autoApprove: pi.getFlag(AUTO_APPROVE_FLAG) === true,
    mode: flaggedMode(pi),
  });
  const branch = createBranchReader(ctx.sessionManager);
  const agent = trackActiveAgent(branch);
  const notices = createNotices(ctx, memory.told, () => parent() !== undefined);
  const mode = openMode({ agentDir, sessionId: id, memory, parent, notices });
  const tools = createToolContext(pi, ctx, agentDir);
  const bash = createBashTool(pi, ctx, host);

  const project = openProject({
    cwd,
    machine,
    gates: { host: piProfile(host.version), env: bashEnvironment(ctx), infrastructureDirs: [host.getPackageDir()] },
    isTrusted: () => memory.projectMayLoosen && ctx.isProjectTrusted(),
    agentName: agent.name,
    mode: mode.current,
    hostContext: (tool, input) => ({ ...tools.of(tool), extraPaths: input && extraPaths({ tool, input }) }),
    session: { id, store: transcriptStore(start), parentId: () => parent()?.sessionId },
    confines: bash.confines,
    notices,
  });
  return { pi, ctx, id, project, memory, mode, notices, branch, agent, tools, bash, parent };
}
