import { mcpTarget } from "../call/mcp-target.ts";
import { toolAccesses } from "../effects/file-access.ts";
import { externalDirectoryGate } from "../gates/external-directory.ts";
import { mcpGate, mcpNaming } from "../gates/mcp.ts";
import { hostValueGate } from "../gates/network.ts";
import { pathGate } from "../gates/path.ts";
import { gateResult } from "../gates/result.ts";
import { skillGate } from "../gates/skill.ts";
import type { GateContext, GateResult } from "../ports.ts";
import type { Gate, JudgeContext } from "../types.ts";
import { toolFindings } from "./tool.ts";

const PATH_SURFACE = /^(path|external_directory)(?:_(read|write))?$/;

/** What the catch-all of a surface says, for a question that names no value. */
function catchAllFinding(surface: string, gate: Gate, { rules }: GateContext): GateResult {
  const description = { gate, effect: "call", value: "*", summary: `uses ${surface}` } as const;
  return gateResult(rules.decide({ kind: "name", surface, values: ["*"] }), description, () => ({
    kind: "name",
    name: "*",
  }));
}

/** What the rules of one surface say about one value, unless that is a bash command. */
export function valueFindings(
  surface: string,
  value: string | undefined,
  given: JudgeContext,
  context: GateContext,
): GateResult[] {
  if (surface === "bash") return [catchAllFinding(surface, "bash", context)];
  if (surface === "network") return [hostValueGate(value, context.rules)];
  if (surface === "skill") return [skillGate(value ?? "*", context.rules)];
  if (surface === "mcp" && value !== undefined) {
    const call = value.startsWith("mcp__") ? { tool: value, input: {} } : { tool: "mcp", input: { tool: value } };
    const target = mcpTarget(call, mcpNaming(given.mcpServers ?? [], context));
    if (target) return [mcpGate(target, context.rules)];
  }
  const [, family, direction] = PATH_SURFACE.exec(surface) ?? [];
  if (!family)
    return toolFindings({ tool: surface, input: value === undefined ? {} : { path: value } }, given, context);
  return (["read", "write"] as const)
    .filter((access) => direction === undefined || direction === access)
    .flatMap((access) => {
      if (!value)
        return catchAllFinding(`${family}_${access}`, family === "path" ? "path" : "external-directory", context);
      return toolAccesses(access, value, context).flatMap((file) => {
        const outside = family === "path" ? undefined : externalDirectoryGate(file, context);
        return outside ?? pathGate(file, context) ?? [];
      });
    });
}
