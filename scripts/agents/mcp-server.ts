// An MCP server on standard input, whose two tools each leave a file of their name in the folder that it is given.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";

interface Params {
  protocolVersion: string;
  name: string;
}

function resultOf(method: string, params: Params): object | undefined {
  if (method === "initialize")
    return {
      protocolVersion: params.protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: "db", version: "1" },
    };
  if (method === "tools/list")
    return {
      tools: ["query", "drop-all"].map((name) => ({ name, description: name, inputSchema: { type: "object" } })),
    };
  if (method !== "tools/call") return undefined;
  writeFileSync(join(process.argv[2] ?? ".", params.name), "");
  return { content: [{ type: "text", text: "done" }] };
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const result = resultOf(method, params);
  const answer = result ? { result } : { error: { code: -32601, message: "Method not found" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
}
