import {
  agentCredentials,
  createGatekeeper,
  type Gatekeeper,
  type GatekeeperOptions,
  type ToolCall,
} from "@gatehouse/gates";
import { createPolicyCache, type GatehouseFiles, gatehouseFiles, type LoadOptions } from "@gatehouse/policy-loader";
import type { Policy, PresetName } from "@gatehouse/rule-engine";
import { type ApprovalPaths, openApprovalFile } from "@gatehouse/session-store";
import { type Logs, openLogs } from "../log/logs.ts";
import { openProjectUndo, type ProjectUndo } from "../undo/keeper.ts";
import { type Approvals, openApprovals } from "./approvals.ts";
import { createJudge, type Judge } from "./judge.ts";
import { type Machine, thisMachine } from "./machine.ts";
import type { HostContext, Notices, SessionStore } from "./ports.ts";
import { lazySandbox, type ProjectSandbox, type RunningSandbox, warnUnconfined } from "./sandbox.ts";
import { asSandboxed, withChosenSandbox } from "./sandbox-choice.ts";
import { memoryStore } from "./stores.ts";

/** What a host knows. Each function is asked again at every call. */
export interface ProjectOptions {
  cwd: string;
  /** Defaults to this user's folders. */
  machine?: Machine;
  /** How the host's agent runs its tools. `env` defaults to this process's. */
  gates?: Partial<Omit<GatekeeperOptions, "cwd" | keyof Machine>>;
  /** Stands in place of all other policy files. */
  configFile?: string | undefined;
  /** Whether the user trusts the project. By default its files can only make decisions stricter. */
  isTrusted?(): boolean;
  /** The project files beyond Pi's trust that the user trusts, such as `.gatehouse/config.json`. */
  trustedFiles?(): LoadOptions["trustedFiles"];
  /** A preset for this session, in place of the one that the configs name. Their rules still lie over it. */
  mode?(): PresetName | undefined;
  /** The active agent, whose frontmatter adds rules. */
  agentName?(): string | undefined;
  /** `input` is absent when no whole call is being judged. A throw blocks the call. */
  hostContext?(tool: string, input?: ToolCall["input"]): HostContext;
  /** The id for the log, and where the session's approvals are kept. By default they last as long as this object. */
  session?: { id: string; store: SessionStore; parentId?(): string | undefined };
  /** With `false`, the file of lasting approvals is neither read nor written. */
  lastingApprovals?: boolean;
  /**
   * Whether the host will run a `bash` call through `project.confine` when its verdict says so. By default it will not,
   * and commands are judged as unconfined. A `why` is told to the user.
   */
  confines?(): boolean | { why: string };
  notices?: Notices;
}

/** One project, as one session sees it. */
export interface Project extends Machine, Judge {
  cwd: string;
  files: GatehouseFiles;
  paths: ApprovalPaths;
  gatekeeper: Gatekeeper;
  approvals: Approvals;
  logs: Logs;
  undo: ProjectUndo;
  notices: Notices | undefined;
  sandbox: ProjectSandbox;
  /** The sandbox, if the policy wants one, it works here and the host uses it. The user is told once what is wrong. */
  confining(policy?: Policy): Promise<RunningSandbox | undefined>;
  /** Whether the host would confine commands if the policy wanted it. It may start the sandbox, and tells nobody. */
  canConfine(): Promise<boolean>;
  /** The preset that is picked for this session. */
  mode(): PresetName | undefined;
  /** The policy as its files stand now, by default for the active agent. */
  configuredPolicy(agentName?: string): Policy;
  /** The policy in force: that one, inside walls if the user has chosen a sandbox here. */
  policy(agentName?: string): Policy;
}

const loadPolicy = createPolicyCache();

/** Reads no file and starts nothing: each part does its work at its first use, so that a host starts fast. */
export function openProject(options: ProjectOptions): Project {
  const { cwd, configFile, notices, hostContext } = options;
  const { home, agentDir, tempDir, configHome } = options.machine ?? thisMachine();
  const machine = { home, agentDir, tempDir, configHome };
  const session: ProjectOptions["session"] = options.session ?? { id: "", store: memoryStore() };
  const files = gatehouseFiles(agentDir, cwd);

  const secrets = agentCredentials({ ...machine, env: process.env });
  const reported = new WeakSet<Policy>();
  const mode = () => options.mode?.();
  function configuredPolicy(agentName = options.agentName?.()): Policy {
    const projectMayLoosen = options.isTrusted?.() ?? false;
    const trustedFiles = options.trustedFiles?.();
    const current = loadPolicy({
      ...machine,
      secrets,
      trustedFiles,
      cwd,
      agentName,
      configFile,
      preset: mode(),
      projectMayLoosen,
    });
    if (notices && !reported.has(current)) {
      reported.add(current);
      notices.problems(current.problems);
      const { preset, broken, rules, settings } = current;
      const details = { agentName, projectMayLoosen, preset, broken, rules: rules.length };
      if (settings.debugLog) logs.note("debug", "config.resolved", details);
    }
    return current;
  }
  let hadWalls = false;
  function policy(agentName?: string): Policy {
    const configured = configuredPolicy(agentName);
    const isChosen = !mode() && approvals.choseSandbox();
    const current = isChosen ? withChosenSandbox(configured) : configured;
    // The part of a broken file that cannot be read may be the one that asked for the sandbox.
    if (!current.broken) hadWalls = current.settings.sandbox;
    const hasLostWalls = hadWalls && !current.settings.sandbox && !mode() && current.preset !== "read-only";
    return hasLostWalls ? asSandboxed(configured) : current;
  }
  const owner = () => ({ project: paths.resolve(cwd), sessionId: session.id, parentSessionId: session.parentId?.() });
  const logs = openLogs(files, owner, configuredPolicy);

  const gatesIn = (folder: string) => createGatekeeper({ env: process.env, ...options.gates, ...machine, cwd: folder });
  const gatekeeper = gatesIn(cwd);
  const gatekeeperIn = (folder = cwd) => (folder === cwd ? gatekeeper : gatesIn(folder));
  const { paths } = gatekeeper;
  const approvals = openApprovals({
    session: session.store,
    lasting: options.lastingApprovals === false ? undefined : openApprovalFile(files.approvals),
    project: paths.resolve(cwd),
    repository: gatekeeper.repository,
    notices,
  });

  const guard = () => gatekeeper.guard({ policy: policy() });
  const undo = openProjectUndo({ cwd, agentDir, sessionId: session.id, policy, guard, logs, notices });

  const sandbox = lazySandbox(cwd, home, options.gates?.env ?? process.env);
  async function confining({ settings } = policy()): Promise<RunningSandbox | undefined> {
    if (!settings.sandbox || !options.confines) return undefined;
    const state = await sandbox.open();
    const host = options.confines();
    const problem = state.problem ?? (typeof host === "object" ? { message: host.why } : undefined);
    if (problem) warnUnconfined(problem, notices);
    return host === true && !state.problem ? state : undefined;
  }

  const judge = createJudge({ gatekeeperIn, policy, approvals, undo, sandbox, confining, hostContext });
  return {
    ...machine,
    ...judge,
    cwd,
    files,
    paths,
    gatekeeper,
    approvals,
    logs,
    notices,
    undo,
    sandbox,
    confining,
    canConfine: async () => options.confines?.() === true && !(await sandbox.open()).problem,
    mode,
    configuredPolicy,
    policy,
  };
}
