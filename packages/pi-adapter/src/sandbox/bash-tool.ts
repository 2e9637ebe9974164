// Gatehouse registers its own `bash`, and does not rewrite the command: that way the shell's prefix, and whatever a
// later extension adds to the command, run inside too.
import { homedir } from "node:os";
import type { ExtensionAPI, ExtensionContext, ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { Confinement } from "@gatehouse/gates";
import type { Project } from "@gatehouse/runtime";
import type { Host } from "../host.ts";
import { confinedOperations } from "./operations.ts";
import { SANDBOX_PARAMETER } from "./wording.ts";

export interface BashTool {
  /**
   * Takes over Pi's `bash`, unless another extension has. Call it only between turns: a turn keeps the tools that it
   * started with. `takesRequests` declares the `sandbox` argument to the model.
   */
  register(project: Project, takesRequests: boolean): void;
  /** Whether the calls of this turn go through this tool. If not, `why` is set when that will not change. */
  confines(): boolean | { why: string };
  /** Says where a call that was let through must run. */
  expect(toolCallId: string, confinement: Confinement | undefined): void;
  forget(toolCallId: string): void;
}

type PiBash = ReturnType<Host["bash"]["createBashToolDefinition"]>;

export function createBashTool(pi: ExtensionAPI, ctx: ExtensionContext, host: Host): BashTool {
  // Pi too reads these only when it builds the session's tools.
  const { shellCommandPrefix: commandPrefix, shellPath: spelled } = pi.getSettings();
  const shellPath = spelled?.replace(/^~(?=$|\/)/, homedir);
  const expected = new Map<string, Confinement | undefined>();
  let registered: { parameters: ToolDefinition["parameters"]; takesRequests: boolean } | undefined;
  const current = () => pi.getAllTools().find(({ name }) => name === "bash");

  function executeFor(project: Project): PiBash["execute"] {
    return (toolCallId, ...rest) => {
      if (!expected.has(toolCallId)) throw new Error("Gatehouse has not judged this call, so it did not run.");
      const confinement = expected.get(toolCallId);
      expected.delete(toolCallId);
      const operations =
        confinement?.where === "inside" ? confinedOperations(project, confinement, shellPath, host) : undefined;
      return host.bash
        .createBashToolDefinition(ctx.cwd, { commandPrefix, shellPath, operations })
        .execute(toolCallId, ...rest);
    };
  }

  return {
    register(project, takesRequests) {
      const tool = current();
      const isOurs = registered !== undefined && tool?.parameters === registered.parameters;
      if (isOurs ? registered?.takesRequests === takesRequests : tool?.sourceInfo.source !== "builtin") return;
      const definition = host.bash.createBashToolDefinition(ctx.cwd, { commandPrefix, shellPath });
      const own = definition.parameters;
      const parameters = {
        ...own,
        properties: { ...own.properties, ...(takesRequests && { sandbox: SANDBOX_PARAMETER }) },
      };
      const active = pi.getActiveTools();
      pi.registerTool({ ...definition, parameters, execute: executeFor(project) });
      // Registering a tool may switch it on.
      if (!active.includes("bash")) pi.setActiveTools(active);
      registered = { parameters, takesRequests };
    },
    confines() {
      const tool = current();
      if (!tool || tool.sourceInfo.source === "builtin") return false;
      return (
        tool.parameters === registered?.parameters || {
          why: `another extension provides the bash tool (${tool.sourceInfo.path})`,
        }
      );
    },
    expect(toolCallId, confinement) {
      if (!registered) return;
      if (expected.has(toolCallId)) throw new Error(`two calls at once have the id \`${toolCallId}\``);
      expected.set(toolCallId, confinement);
    },
    forget: (toolCallId) => void expected.delete(toolCallId),
  };
}
