import { existsSync } from "node:fs";
import { join } from "node:path";
import { createGatekeeper, type ToolCall, type Verdict } from "@gatehouse/gates";
import { createPolicyCache, gatehouseFiles, loadMcpServerNames } from "@gatehouse/policy-loader";
import type { Policy, Problem } from "@gatehouse/rule-engine";
import { type ApprovalPaths, openApprovalFile } from "@gatehouse/session-store";
import { type Machine, namedConfig, thisMachine } from "./machine.ts";
import type { CommonOptions } from "./options.ts";
import { findSkills, piPackageFolders } from "./pi/resources.ts";
import { readPiSettings } from "./pi/settings.ts";

export interface ProjectOptions {
  machine: Machine;
  configFile: string | undefined;
  agentName: string | undefined;
  trust: boolean;
  lastingApprovals: boolean;
}

/** What the extension would have at hand in a new session in one folder. */
export interface Project extends Machine {
  cwd: string;
  paths: ApprovalPaths;
  policy: Policy;
  /** What is wrong with the policy, and with the other files that verdicts rest on. */
  problems: readonly Problem[];
  /** The verdict may hold values of environment variables: `redact` it before it is shown. */
  judge(call: ToolCall, policy?: Policy): Promise<Verdict>;
  /** The same project with the policy and the approvals as they are now. */
  reload(): Project;
}

const cachedPolicy = createPolicyCache();

export function projectOptions({ config, agent, trust = false }: CommonOptions): ProjectOptions {
  const configFile = namedConfig("--config", config);
  return { machine: thisMachine(), configFile, agentName: agent, trust, lastingApprovals: configFile === undefined };
}

export function openProject(cwd: string, options: ProjectOptions): Project {
  const { machine, configFile, agentName } = options;
  const { agentDir } = machine;
  const pi = readPiSettings(machine, cwd, options.trust);
  const gatekeeper = createGatekeeper({ ...machine, cwd, env: process.env, infrastructureDirs: piPackageFolders() });
  const approvalFile = options.lastingApprovals ? openApprovalFile(gatehouseFiles(agentDir, cwd).approvals) : undefined;
  const skills = findSkills(machine, cwd, pi.trusted);
  const setupProblems = [...pi.problems, ...agentProblems(cwd, options)];

  function load(): Project {
    const own = cachedPolicy({ ...machine, cwd, agentName, configFile, projectMayLoosen: pi.mayLoosen });
    const lasting = approvalFile?.read(gatekeeper.paths.resolve(cwd));
    const approvals = lasting?.approvals.map(({ approval }) => approval);
    const problems = [...own.problems, ...setupProblems];
    if (lasting?.problem) problems.push({ severity: "warning", code: "unusable-approvals", message: lasting.problem });
    let servers: string[] | undefined;
    return {
      ...machine,
      cwd,
      paths: gatekeeper.paths,
      policy: own,
      problems,
      judge(call, policy = own) {
        if (call.tool.includes("mcp")) servers ??= loadMcpServerNames({ agentDir, cwd, projectTrusted: pi.trusted });
        const context = { policy, approvals, skills, mcpServers: servers, commandPrefix: pi.commandPrefix };
        return gatekeeper.judge(call, context);
      },
      reload: load,
    };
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
