import type { ToolCall } from "../types.ts";

/** What an MCP call is matched by. The first name is the one that an approval covers. */
export interface McpTarget {
  names: readonly [string, ...string[]];
  summary: string;
}

const BUILT_IN_PREFIX = "mcp__";
const RESOURCE_TOOLS = new Set(["list_mcp_resources", "list_mcp_resource_templates", "read_mcp_resource"]);

const underscored = (name: string): string => name.replace(/\W/g, "_");
const text = (value: unknown): string | undefined => (typeof value === "string" && value.trim()) || undefined;
const longest = (names: readonly string[]): string | undefined => names.toSorted((a, b) => b.length - a.length)[0];

function qualifiedNames(servers: readonly string[], tools: readonly string[]): string[] {
  const pairs = servers.flatMap((server) => tools.flatMap((tool) => [`${server}_${tool}`, `${server}:${tool}`]));
  return [...pairs, ...servers, ...tools];
}

function builtInTarget(name: string, servers: readonly string[]): McpTarget {
  const rest = name.slice(BUILT_IN_PREFIX.length);
  const server =
    longest(servers.filter((candidate) => rest.startsWith(`${underscored(candidate)}__`))) ?? rest.split("__")[0] ?? "";
  const tool = rest.slice(server.length + 2);
  // Pi turns punctuation into underscores and does not keep the tool's own name, which a rule may use.
  const tools = [tool, tool.replaceAll("_", "-")];
  return {
    names: [name, ...qualifiedNames([server, underscored(server)], tools), "mcp_call"],
    summary: `calls ${tool} on the MCP server ${server}`,
  };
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

/** The target of a call to one of Pi's built-in MCP tools or to the older `mcp` proxy. */
export function mcpTarget({ tool, input }: ToolCall, servers: readonly string[]): McpTarget | undefined {
  if (tool === "mcp") return proxyTarget(input, servers);
  return tool.startsWith(BUILT_IN_PREFIX) ? builtInTarget(tool, servers) : undefined;
}

/** The server that one of Pi's shared resource tools is aimed at. */
export function mcpResourceTarget({ tool, input }: ToolCall): McpTarget | undefined {
  const server = RESOURCE_TOOLS.has(tool) ? text(input.server) : undefined;
  if (server === undefined) return undefined;
  return {
    names: [`mcp_server_${server}`, ...qualifiedNames([server, underscored(server)], [tool])],
    summary: `reads resources of the MCP server ${server}`,
  };
}
