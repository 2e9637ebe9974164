import { unescape as percentDecoded } from "node:querystring";
import type { Access } from "@gatehouse/bash-ast";
import { mcpResourceTarget, mcpTarget } from "../call/mcp-target.ts";
import { endpointOf, onlyFetches, urlsIn } from "../call/tool-hosts.ts";
import { FILE_TOOLS, pathsIn, proxiedArguments } from "../call/tool-paths.ts";
import { toolAccesses } from "../effects/file-access.ts";
import { mcpGate, mcpNaming } from "../gates/mcp.ts";
import { toolHostGate } from "../gates/network.ts";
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

function urlFinding(url: string, tool: string, { rules }: GateContext): GateResult | undefined {
  const endpoint = endpointOf(url);
  return endpoint && toolHostGate(endpoint, url, tool, rules);
}

/** A tool that opens URLs reads the file that a `file:` URL names. */
function fileUrlFindings(urls: readonly string[], context: GateContext): GateResult[] {
  return urls
    .filter((url) => /^file:/i.test(url) && URL.canParse(url))
    .map((url) => context.paths.resolve(percentDecoded(new URL(url).pathname).replace(/^\/(?=[a-z]:\/)/i, "")))
    .flatMap((path) => fileFindings({ access: "read", path, folder: false }, context));
}

/** Any call that is not shell text. */
export function toolFindings(call: ToolCall, { mcpServers = [] }: JudgeContext, context: GateContext): GateResult[] {
  const { tool, input } = call;
  const accesses = FILE_TOOLS.get(tool);
  if (accesses) return fileToolFindings(call, accesses, context);

  const inputs = tool === "mcp" ? [input, proxiedArguments(input.arguments), proxiedArguments(input.args)] : [input];
  const named = inputs.flatMap(pathsIn);
  const urls = urlsIn(tool, inputs);
  const hosts = urls.map((url) => urlFinding(url, tool, context));
  const files = [...namedPathFindings(named, context), ...fileUrlFindings(urls, context)];
  const reached = [...hosts.filter((result) => result !== undefined), ...files];
  const target = mcpTarget(call, mcpNaming(mcpServers, context));
  if (target) return [mcpGate(target, context.rules), ...reached];

  const targets = named.length > 0 ? named.flatMap((spelled) => toolAccesses("read", spelled, context)) : [undefined];
  const resources = mcpResourceTarget(call);
  const server = resources ? [mcpGate(resources, context.rules)].filter(({ finding }) => isNamedByRule(finding)) : [];
  const own = targets.map((file) => toolGate(tool, file, context));
  // A rule for each of its hosts says more about a plain fetch than the fallback for all tools does.
  const isAnswered = hosts.length > 0 && !hosts.includes(undefined) && onlyFetches(call);
  const isFallbackAsk = ({ finding }: GateResult): boolean => finding.action === "ask" && !isNamedByRule(finding);
  return [...own.filter((result) => !(isAnswered && isFallbackAsk(result))), ...server, ...reached];
}
