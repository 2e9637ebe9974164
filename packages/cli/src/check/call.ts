import type { ToolCall } from "@gatehouse/gates";
import type { Action } from "@gatehouse/rule-engine";

export const EXIT_CODES: Record<Action, number> = { allow: 0, ask: 10, deny: 20 };

/** The argument that each of Pi's own tools cannot do without. */
const REQUIRED_ARGUMENTS = new Map([
  ["bash", "command"],
  ["powershell", "command"],
  ["read", "path"],
  ["write", "path"],
  ["edit", "path"],
]);

/** Pi rejects a call without its main argument before any gate sees it, so a verdict on one would mislead. */
export function toolCall(tool: string, input: Record<string, unknown>): ToolCall {
  if (tool === "") throw new Error("the tool's name is empty");
  const required = REQUIRED_ARGUMENTS.get(tool);
  if (required && typeof input[required] !== "string") {
    throw new Error(`the input of \`${tool}\` needs a string "${required}"`);
  }
  return { tool, input };
}
