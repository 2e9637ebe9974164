import type { PartialText } from "@gatehouse/bash-ast";
import type { HostProfile } from "../hosts/profile.ts";
import type { ToolCall } from "../types.ts";

/** What an MCP call is matched by. The first name is the one that an approval covers. */
export interface McpTarget {
  names: readonly [string, ...string[]];
  summary: string;
  /** The agent has made the names' punctuation underscores. */
  rewritten?: boolean;
  /** What the names may have been, if they end in a hash. */
  guesses?: readonly PartialText[];
}

/** What helps to tell an MCP tool's real name from the one that the agent gave it. */
export interface McpNaming extends Pick<HostProfile, "hashedMcpName"> {
  /** The configured servers, as the user spelled them. */
  servers: readonly string[];
  /** The patterns of the `mcp` rules. */
  patterns: () => readonly string[];
}

const BUILT_IN_PREFIX = "mcp__";
const HASH = /_[0-9a-f]{8}$/;
/** The longest name that providers take. */
const MAX_NAME_LENGTH = 64;
const RESOURCE_TOOLS = new Set(["list_mcp_resources", "list_mcp_resource_templates", "read_mcp_resource"]);

const underscored = (name: string): string => name.replace(/\W/g, "_");
const text = (value: unknown): string | undefined => (typeof value === "string" && value.trim()) || undefined;
const longest = (names: readonly string[]): string | undefined => names.toSorted((a, b) => b.length - a.length)[0];

function qualifiedNames(servers: readonly string[], tools: readonly string[]): string[] {
  const pairs = servers.flatMap((server) => tools.flatMap((tool) => [`${server}_${tool}`, `${server}:${tool}`]));
  return [...pairs, ...servers, ...tools];
}

/** A hash cannot be read back, but a rule that spells the tool out gives the same one. */
function spelledOut(
  name: string,
  server: string,
  { patterns, hashedMcpName }: McpNaming,
): [string, string] | undefined {
  const candidates = (pattern: string): [string, string][] => {
    const bare = pattern.startsWith(BUILT_IN_PREFIX) ? pattern.slice(BUILT_IN_PREFIX.length) : pattern;
    const isQualified = underscored(bare).startsWith(`${underscored(server)}_`);
    const rest = bare.slice(server.length + (bare === pattern ? 1 : 2));
    const tools = (isQualified ? [pattern, rest] : [pattern]).flatMap((tool) => [tool, tool.replaceAll("_", "-")]);
    const servers = new Set([
      server,
      server.replaceAll("_", "-"),
      ...(isQualified ? [bare.slice(0, server.length)] : []),
    ]);
    return [...servers].flatMap((spelling) => tools.map((tool): [string, string] => [spelling, tool]));
  };
  return patterns()
    .flatMap(candidates)
    .find((pair) => hashedMcpName?.(...pair) === name);
}

function builtInTarget(name: string, naming: McpNaming): McpTarget {
  const rest = name.slice(BUILT_IN_PREFIX.length);
  const isHashed = HASH.test(name);
  const isCut = isHashed && name.length >= MAX_NAME_LENGTH;
  const stem = underscored(rest.replace(HASH, ""));
  const fits = (server: string): boolean =>
    underscored(rest).startsWith(`${underscored(server)}__`) || (isCut && `${underscored(server)}__`.startsWith(stem));
  const named = longest(naming.servers.filter(fits)) ?? rest.split("__")[0] ?? "";
  const real = isHashed ? spelledOut(name, named, naming) : undefined;
  const [server, tool] = real ?? [named, rest.slice(named.length + 2)];
  const namesOf = (spelling: string): string[] => [
    `${BUILT_IN_PREFIX}${underscored(server)}__${underscored(spelling)}`,
    ...qualifiedNames([server, underscored(server)], [spelling, underscored(spelling)]),
  ];
  const target: McpTarget = {
    names: [name, ...new Set(namesOf(tool)), "mcp_call"],
    summary: `calls ${tool} on the MCP server ${server}`,
    rewritten: true,
  };
  if (!isHashed || real) return target;
  const starts = namesOf(tool.replace(HASH, "")).filter((start) => underscored(start) !== underscored(server));
  return { ...target, guesses: starts.map((start) => (isCut ? [start, ""] : [start])) };
}

function proxiedTool(raw: string, given: string | undefined, servers: readonly string[], kind: string): McpTarget {
  const colon = raw.indexOf(":");
  const inName =
    colon > 0
      ? raw.slice(0, colon)
      : (longest(servers.filter((name) => raw.startsWith(`${name}_`) || raw.startsWith(`${underscored(name)}_`))) ??
        servers.find((name) => raw.endsWith(`_${name}`)));
  const server = given ?? inName;
  const verb = kind === "mcp_call" ? "calls" : "describes";
  if (server === undefined) return { names: [raw, kind], summary: `${verb} the MCP tool ${raw}` };
  const isPrefixed = colon > 0 || underscored(raw).startsWith(`${underscored(server)}_`);
  const tool = isPrefixed ? raw.slice((colon > 0 ? colon : server.length) + 1) : raw;
  const approved = `${kind === "mcp_call" ? "" : `${kind}_`}${server}:${tool}`;
  return {
    names: [approved, ...qualifiedNames([server], [tool]), raw, kind],
    summary: `${verb} ${tool} on the MCP server ${server}`,
  };
}

function proxyTarget(input: ToolCall["input"], servers: readonly string[]): McpTarget {
  const [tool, describe, connect, search, server] = ["tool", "describe", "connect", "search", "server"].map((key) =>
    text(input[key]),
  );
  if (tool) return proxiedTool(tool, server, servers, "mcp_call");
  if (connect)
    return {
      names: [`mcp_connect_${connect}`, connect, "mcp_connect"],
      summary: `connects to the MCP server ${connect}`,
    };
  if (describe) return proxiedTool(describe, server, servers, "mcp_describe");
  const ofServer = server ? [`mcp_server_${server}`, server] : [];
  if (search) return { names: ["mcp_search", ...ofServer, search], summary: "searches the MCP tools" };
  if (server) return { names: ["mcp_list", ...ofServer], summary: `lists the tools of the MCP server ${server}` };
  return { names: ["mcp_status"], summary: "shows the status of the MCP servers" };
}

/** The target of a call to an `mcp__server__tool` or to the older `mcp` proxy. */
export function mcpTarget({ tool, input }: ToolCall, naming: McpNaming): McpTarget | undefined {
  if (tool === "mcp") return proxyTarget(input, naming.servers);
  return tool.startsWith(BUILT_IN_PREFIX) ? builtInTarget(tool, naming) : undefined;
}

/** The server that one of the shared resource tools is aimed at. */
export function mcpResourceTarget({ tool, input }: ToolCall): McpTarget | undefined {
  const server = RESOURCE_TOOLS.has(tool) ? text(input.server) : undefined;
  if (server === undefined) return undefined;
  return {
    names: [`mcp_server_${server}`, ...qualifiedNames([server, underscored(server)], [tool])],
    summary: `reads resources of the MCP server ${server}`,
  };
}
