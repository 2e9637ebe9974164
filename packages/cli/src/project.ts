import { existsSync } from "node:fs";
import { join } from "node:path";
import { diskWith, type ToolCall, type Verdict } from "@gatehouse/gates";
import { loadMcpServerNames } from "@gatehouse/policy-loader";
import type { Policy, Problem } from "@gatehouse/rule-engine";
import { type Machine, openProject, thisMachine } from "@gatehouse/runtime";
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
  /** The same project with the policy as it is now. */
  reload(): Project;
}

export function projectOptions({ config, agent, trust = false }: CommonOptions): ProjectOptions {
  const configFile = namedConfig("--config", config);
  return { machine: thisMachine(), configFile, agentName: agent, trust, lastingApprovals: configFile === undefined };
}

export function openSnapshot(cwd: string, options: ProjectOptions): Project {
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
    hostContext(tool) {
      if (tool.includes("mcp")) servers ??= loadMcpServerNames({ agentDir, cwd, projectTrusted: pi.trusted });
      return { skills, mcpServers: servers, commandPrefix: pi.commandPrefix, shell: pi.shell };
    },
  });

  function load(): Project {
    servers = undefined;
    const own = project.policy();
    const problems = [...own.problems, ...setupProblems];
    const message = project.approvals.problem();
    if (message) problems.push({ severity: "warning", code: "unusable-approvals", message });
    const judge = (call: ToolCall, policy = own) => project.judge(call, { policy });
    return { ...machine, cwd, paths: project.paths, policy: own, problems, judge, reload: load };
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
