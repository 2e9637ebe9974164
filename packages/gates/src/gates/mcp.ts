import type { McpNaming, McpTarget } from "../call/mcp-target.ts";
import type { GateContext, GateResult, Rules } from "../ports.ts";
import { gateResult } from "./result.ts";

export function mcpGate({ names, summary, rewritten, guesses }: McpTarget, rules: Pick<Rules, "decide">): GateResult {
  const [name] = names;
  return gateResult(
    rules.decide({ kind: "name", surface: "mcp", values: names, rewritten, guesses }),
    { gate: "mcp", effect: "call", value: name, summary },
    () => ({ kind: "name", name }),
  );
}

export function mcpNaming(servers: readonly string[], { rules, places }: GateContext): McpNaming {
  return { ...places.host, servers, patterns: () => rules.patterns("mcp") };
}
