import { existsSync } from "node:fs";
import { join } from "node:path";
import { diskWith, type ToolCall, type Verdict } from "@gatehouse/gates";
import { loadMcpServerNames } from "@gatehouse/policy-loader";
import type { Policy, Problem } from "@gatehouse/rule-engine";
import { assumedWalls, type Project as LiveProject, type Machine, openProject, thisMachine } from "@gatehouse/runtime";
import type { ApprovalPaths } from "@gatehouse/session-store";
import { namedConfig } from "./machine.ts";
import type { CommonOptions } from "./options.ts";
import { findSkills, piPackageFolders } from "./pi/resources.ts";
import { readPiSettings } from "./pi/settings.ts";

export interface ProjectOptions {
  machine: Machine;
  configFile: string | undefined;
  agentName: string | undefined;
  trust: boolean;
  lastingApprovals: boolean;
  /** Absolute paths that are taken to exist. */
  assumedFiles?: readonly string[] | undefined;
  /** Starts the sandbox, if the policy wants one, to see whether it works here. Otherwise it is taken to work. */
  triesSandbox?: boolean;
}

/** What the extension would have at hand in a new session in one folder, with the policy held still. */
export interface Project extends Machine {
  cwd: string;
  paths: ApprovalPaths;
  policy: Policy;
  /** What is wrong with the policy, and with the other files that verdicts rest on. */
  problems: readonly Problem[];
  /** The verdict may hold values of environment variables: `redact` it before it is shown. */
  judge(call: ToolCall, policy?: Policy): Promise<Verdict>;
  /** Whether the host leaves this call to its agent, unjudged. */
  passesOver?(call: ToolCall): boolean;
  /** The same project with the policy as it is now. */
  reload(): Project;
  /** Why commands are not confined although the policy wants it, once that has been tried. */
  unconfined(): Problem[];
  close(): Promise<void>;
}

export function projectOptions({ config, agent, trust = false }: CommonOptions): ProjectOptions {
  const configFile = namedConfig("--config", config);
  return { machine: thisMachine(), configFile, agentName: agent, trust, lastingApprovals: configFile === undefined };
}

interface OpenedAsPi {
  project: LiveProject;
  /** What is wrong with Pi's files and with the options. */
  setupProblems: Problem[];
  forgetServers(): void;
}

/** The project as a new Pi session in that folder would open it. */
export function openAsPi(cwd: string, options: ProjectOptions): OpenedAsPi {
  const { machine, configFile, agentName, assumedFiles } = options;
  const { agentDir } = machine;
  const pi = readPiSettings(machine, cwd, options.trust);
  const skills = findSkills(machine, cwd, pi.trusted);
  const setupProblems = [...pi.problems, ...agentProblems(cwd, options)];
  let servers: string[] | undefined;
  const project = openProject({
    cwd,
    machine,
    configFile,
    lastingApprovals: options.lastingApprovals,
    gates: { infrastructureDirs: piPackageFolders(), ...(assumedFiles && { disk: diskWith(assumedFiles) }) },
    isTrusted: () => pi.mayLoosen,
    trustedFiles: () => (options.trust ? "all" : undefined),
    agentName: () => agentName,
    confines: () => true,
    hostContext(tool) {
      if (tool.includes("mcp")) servers ??= loadMcpServerNames({ agentDir, cwd, projectTrusted: pi.trusted });
      return { skills, mcpServers: servers, commandPrefix: pi.commandPrefix, shell: pi.shell };
    },
  });
  const forgetServers = (): void => {
    servers = undefined;
  };
  return { project, setupProblems, forgetServers };
}

export function openSnapshot(cwd: string, options: ProjectOptions): Project {
  const { project, setupProblems, forgetServers } = openAsPi(cwd, options);
  const { machine } = options;
  let walls: ReturnType<typeof assumedWalls> | undefined;

  async function judgeBy(call: ToolCall, policy: Policy): Promise<Verdict> {
    if (options.triesSandbox || !policy.settings.sandbox) return project.judge(call, { policy });
    walls ??= assumedWalls(project);
    return project.judge(call, { policy, walls: await walls });
  }

  function unconfined(): Problem[] {
    const problem = project.sandbox.state()?.problem;
    if (!problem) return [];
    const message = `Commands are not confined, and are judged so: ${problem.message}`;
    return [{ severity: "warning", code: "no-sandbox", message, fix: problem.mend }];
  }

  function load(): Project {
    forgetServers();
    const own = project.policy();
    const problems = [...own.problems, ...setupProblems];
    const message = project.approvals.problem();
    if (message) problems.push({ severity: "warning", code: "unusable-approvals", message });
    const judge = (call: ToolCall, policy = own) => judgeBy(call, policy);
    const { paths, sandbox } = project;
    return { ...machine, cwd, paths, policy: own, problems, judge, reload: load, unconfined, close: sandbox.close };
  }
  return load();
}

/** A misspelt `--agent` would otherwise give the verdicts of no agent, without a word. */
function agentProblems(cwd: string, { machine, agentName, configFile }: ProjectOptions): Problem[] {
  if (agentName === undefined) return [];
  const folders = [machine.agentDir, join(cwd, ".pi")].map((folder) => join(folder, "agents"));
  if (!configFile && folders.some((folder) => existsSync(join(folder, `${agentName}.md`)))) return [];
  const cause = configFile
    ? "--config stands in place of its file"
    : `no ${agentName}.md is in ${folders.join(" or ")}`;
  return [{ severity: "warning", code: "unused-agent", message: `The agent ${agentName} adds no rules: ${cause}` }];
}
