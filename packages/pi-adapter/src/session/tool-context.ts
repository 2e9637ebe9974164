import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { loadMcpServerNames } from "@gatehouse/policy-loader";
import type { HostContext } from "@gatehouse/runtime";

/** What Pi knows of its tools and skills, which the gates need. */
export interface ToolContext {
  of(tool: string): HostContext;
  /** Skills that the prompt lists. Another extension may have added some that Pi has no command for. */
  noteSkills(listed: readonly { name: string; filePath: string }[]): void;
}

export function createToolContext(pi: ExtensionAPI, ctx: ExtensionContext, agentDir: string): ToolContext {
  // Pi too reads these settings only when it builds the session's tools.
  const { shellCommandPrefix: commandPrefix, shellPath: shell } = pi.getSettings();
  let skills: HostContext["skills"];

  function skillCommands(): NonNullable<HostContext["skills"]> {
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

  return {
    of(tool) {
      skills ??= skillCommands();
      return {
        skills,
        mcpServers: tool.includes("mcp") ? mcpServers() : undefined,
        commandPrefix,
        shell,
        sessionFile: ctx.sessionManager.getSessionFile(),
      };
    },
    noteSkills(listed) {
      const all = [...skillCommands(), ...listed.map(({ name, filePath }) => ({ name, file: filePath }))];
      skills = [...new Map(all.map((skill) => [skill.file, skill])).values()];
    },
  };
}
