import type { Access } from "@gatehouse/bash-ast";
import { mcpResourceTarget, mcpTarget } from "../call/mcp-target.ts";
import { FILE_TOOLS, pathsIn, proxiedArguments } from "../call/tool-paths.ts";
import { toolAccesses } from "../effects/file-access.ts";
import { mcpGate, mcpNaming } from "../gates/mcp.ts";
import { isNamedByRule } from "../gates/result.ts";
import { fileToolGate, toolGate } from "../gates/tool.ts";
import type { GateContext, GateResult } from "../ports.ts";
import type { JudgeContext, ToolCall } from "../types.ts";
import { fileFindings } from "./file.ts";

function fileToolFindings({ tool, input }: ToolCall, accesses: readonly Access[], context: GateContext): GateResult[] {
  if (typeof (input.path ?? "") !== "string") throw new TypeError(`the \`path\` of the ${tool} tool must be text`);
  // An extension may replace one of these tools with one that takes several files.
  const named = pathsIn(input);
  const deep = tool === "grep" || tool === "find";
  const usesProject = !input.path && (named.length === 0 || deep || tool === "ls");
  return (usesProject ? [".", ...named] : named).flatMap((spelled) =>
    accesses.flatMap((access, index) =>
      toolAccesses(access, spelled, context, tool).flatMap((reached) => {
        const file = { ...reached, editor: tool, deep };
        return fileFindings(file, context, index === 0 ? fileToolGate(tool, file, context) : undefined);
      }),
    ),
  );
}

/** Nothing says what another extension's tool does with a path, so it needs leave to read and to write. */
export function namedPathFindings(spelledPaths: readonly string[], context: GateContext): GateResult[] {
  return spelledPaths.flatMap((spelled) =>
    (["read", "write"] as const).flatMap((access) =>
      toolAccesses(access, spelled, context).flatMap((file) => fileFindings(file, context)),
    ),
  );
}

/** Any call that is not shell text. */
export function toolFindings(call: ToolCall, { mcpServers = [] }: JudgeContext, context: GateContext): GateResult[] {
  const { tool, input } = call;
  const accesses = FILE_TOOLS.get(tool);
  if (accesses) return fileToolFindings(call, accesses, context);

  const inputs = tool === "mcp" ? [input, proxiedArguments(input.arguments), proxiedArguments(input.args)] : [input];
  const named = inputs.flatMap(pathsIn);
  const files = namedPathFindings(named, context);
  const target = mcpTarget(call, mcpNaming(mcpServers, context));
  if (target) return [mcpGate(target, context.rules), ...files];

  const targets = named.length > 0 ? named.flatMap((spelled) => toolAccesses("read", spelled, context)) : [undefined];
  const resources = mcpResourceTarget(call);
  const server = resources ? [mcpGate(resources, context.rules)].filter(({ finding }) => isNamedByRule(finding)) : [];
  return [...targets.map((file) => toolGate(tool, file, context)), ...server, ...files];
}
