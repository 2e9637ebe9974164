import type { McpTarget } from "../call/mcp-target.ts";
import type { GateResult, Rules } from "../ports.ts";
import { gateResult } from "./result.ts";

export function mcpGate({ names, summary }: McpTarget, rules: Pick<Rules, "decide">): GateResult {
  const [name] = names;
  return gateResult(
    rules.decide({ kind: "name", surface: "mcp", values: names }),
    { gate: "mcp", effect: "call", value: name, summary },
    () => ({ kind: "name", name }),
  );
}
