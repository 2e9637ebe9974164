import { homedir, tmpdir } from "node:os";
import type { ExtensionAPI, ExtensionContext, SessionStartEvent } from "@earendil-works/pi-coding-agent";
import { createGatekeeper, type Gatekeeper } from "@gatehouse/gates";
import { createPolicyCache, gatehouseFiles, piAgentDir } from "@gatehouse/policy-loader";
import type { Policy } from "@gatehouse/rule-engine";
import { createQueue, type Queue } from "../decide/queue.ts";
import type { Outcome } from "../decide/request.ts";
import type { Host } from "../host.ts";
import type { Callbacks } from "../neighbours/callbacks.ts";
import { findParent, type Parent } from "../subagents/index.ts";
import { type ActiveAgent, trackActiveAgent } from "./active-agent.ts";
import { type Approvals, openApprovals } from "./approvals.ts";
import { AUTO_APPROVE_FLAG } from "./auto-approve.ts";
import { bashEnvironment } from "./bash-environment.ts";
import { type BranchReader, createBranchReader } from "./branch.ts";
import { createJudge, type Judge } from "./judge.ts";
import { type Logs, openLogs } from "./logs.ts";
import { type Memory, recall } from "./memory.ts";
import { createNotices, type Notices } from "./notices.ts";

/** Everything that Gatehouse holds for one Pi session. A reload makes a new one. */
export interface Session {
  pi: ExtensionAPI;
  host: Host;
  /** Its getters are live, so one context serves the whole session. */
  ctx: ExtensionContext;
  id: string;
  agentDir: string;
  files: ReturnType<typeof gatehouseFiles>;
  memory: Memory;
  branch: BranchReader;
  agent: ActiveAgent;
  notices: Notices;
  logs: Logs;
  approvals: Approvals;
  callbacks: Callbacks;
  gatekeeper: Gatekeeper;
  judge: Judge;
  /** Asks wait here, because Pi would stack their dialogs. */
  queue: Queue;
  /** The running calls that have made calls of their own, by id. Each is aborted when it ends. */
  callers: Map<string, AbortController>;
  /** Aborted when the session ends or reloads. */
  ending: AbortController;
  lastOutcome?: Outcome;
  /** The policy as its files stand now, by default for the active agent. */
  policy(agentName?: string): Policy;
  /** For a subagent's folder. */
  gatekeeperFor(cwd: string): Gatekeeper;
  /** The session that answers this one's asks. A session in a terminal answers its own. */
  parent(): Parent | undefined;
}

export function openSession(
  pi: ExtensionAPI,
  host: Host,
  ctx: ExtensionContext,
  reason: SessionStartEvent["reason"],
): Session {
  const { cwd } = ctx;
  const { env } = process;
  const id = ctx.sessionManager.getSessionId();
  const [home, tempDir] = [homedir(), tmpdir()];
  const agentDir = piAgentDir(env, home);
  const files = gatehouseFiles(agentDir, cwd);

  const parent = () => (ctx.mode === "tui" ? undefined : findParent({ env, sessionId: id, agentDir }));
  const memory = recall({
    sessionId: id,
    parentId: parent()?.sessionId,
    reason,
    // Pi calls a project trusted, unasked, when it holds nothing that needs trust.
    projectMayLoosen: ctx.isProjectTrusted() && host.hasTrustRequiringProjectResources(cwd),
    autoApprove: pi.getFlag(AUTO_APPROVE_FLAG) === true,
  });
  const branch = createBranchReader(ctx.sessionManager);
  const agent = trackActiveAgent(branch);
  const notices = createNotices(ctx, memory.told, () => parent() !== undefined);

  const loadPolicy = createPolicyCache();
  const reported = new WeakSet<Policy>();
  function policy(agentName = agent.name()): Policy {
    const projectMayLoosen = memory.projectMayLoosen && ctx.isProjectTrusted();
    const current = loadPolicy({ agentDir, cwd, home, tempDir, agentName, projectMayLoosen });
    if (!reported.has(current)) {
      reported.add(current);
      notices.problems(current.problems);
      const { preset, broken, rules } = current;
      logs.note("debug", "config.resolved", { agentName, projectMayLoosen, preset, broken, rules: rules.length });
    }
    return current;
  }
  const logs = openLogs(files, id, policy);

  const machine = { home, agentDir, tempDir, env: bashEnvironment(ctx), infrastructureDirs: [host.getPackageDir()] };
  const gatesIn = (folder: string) => createGatekeeper({ ...machine, cwd: folder });
  const gatekeeper = gatesIn(cwd);
  const project = gatekeeper.paths.resolve(cwd);
  const approvals = openApprovals({ pi, ctx, notices, file: files.approvals, project });
  const callbacks: Callbacks = { formatters: new Map(), extractors: new Map(), authorizers: new Map() };
  const sources = { pi, ctx, agentDir, gatekeeper, policy, approvals, callbacks };

  return {
    ...sources,
    host,
    id,
    files,
    memory,
    branch,
    agent,
    notices,
    logs,
    parent,
    judge: createJudge(sources),
    queue: createQueue(),
    callers: new Map(),
    ending: new AbortController(),
    gatekeeperFor: (folder) => (folder === cwd ? gatekeeper : gatesIn(folder)),
  };
}
