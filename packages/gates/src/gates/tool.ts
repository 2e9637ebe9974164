import type { FileAccess, GateContext, GateResult } from "../ports.ts";
import { phrased } from "../wording/summary.ts";
import { decideFile, fileResult } from "./file-result.ts";
import { gateResult } from "./result.ts";

/** The rules of one of Pi's file tools, which match its path and are approved by folder. */
export function fileToolGate(
  tool: string,
  file: FileAccess,
  context: Pick<GateContext, "rules" | "paths">,
): GateResult {
  return fileResult("tool", decideFile(tool, file, context), file, context.paths);
}

/** The rules of any other tool. Their patterns meet its path if it has one; it is approved by name. */
export function toolGate(
  tool: string,
  file: FileAccess | undefined,
  context: Pick<GateContext, "rules" | "paths">,
): GateResult {
  const decision = file
    ? decideFile(tool, file, context)
    : context.rules.decide({ kind: "name", surface: tool, values: [tool] });
  return gateResult(
    decision,
    { gate: "tool", effect: "call", value: tool, ...phrased("calls", `the tool ${tool}`) },
    () => ({
      kind: "name",
      name: tool,
    }),
  );
}
