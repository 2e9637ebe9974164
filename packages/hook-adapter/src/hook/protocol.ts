// What Claude Code sends a hook and takes back. Codex has adopted the same.
import { isAbsolute } from "node:path";
import { isRecord } from "@gatehouse/runtime";
import type { Fields, HookAgent, Reply, ToolUse } from "../agents/agent.ts";

export const CALL_EVENT = "PreToolUse";
export const PROMPT_EVENT = "UserPromptSubmit";

/** What the hook's process prints, and its exit code. */
export interface HookResult {
  stdout: string;
  stderr: string;
  exitCode: number;
  /** One word for the sort of event and answer. Those of one kind run much the same code. */
  kind?: string;
}

export function parseEvent(text: string): Fields {
  let event: unknown;
  try {
    event = JSON.parse(text);
  } catch {
    // The parser's message would quote the input.
  }
  if (!isRecord(event)) throw new Error("the hook's input is not a JSON object");
  return event;
}

export function textField(event: Fields, key: string): string {
  const value = event[key];
  if (typeof value !== "string" || value === "") throw new Error(`the hook's input has no \`${key}\``);
  return value;
}

export function folderIn(value: unknown): string {
  if (typeof value !== "string" || !isAbsolute(value)) throw new Error("the hook's input has no absolute `cwd`");
  return value;
}

export function toolUseOf(event: Fields): ToolUse {
  const name = textField(event, "tool_name");
  if (!isRecord(event.tool_input)) throw new Error("the hook's `tool_input` is not an object");
  return { name, input: event.tool_input, cwd: folderIn(event.cwd) };
}

export function resultOf(agent: HookAgent, hookEventName: string, reply: Reply): HookResult {
  const { decision, stop, forUser, forModel } = reply;
  const specific = {
    ...(decision && { permissionDecision: decision.action, permissionDecisionReason: decision.reason }),
    ...(forModel && { additionalContext: forModel }),
  };
  const output = {
    ...(Object.keys(specific).length > 0 && { hookSpecificOutput: { hookEventName, ...specific } }),
    ...(forUser && { systemMessage: forUser }),
    ...(stop && agent.prompts && { continue: false, stopReason: stop }),
  };
  return { stdout: Object.keys(output).length > 0 ? `${JSON.stringify(output)}\n` : "", stderr: "", exitCode: 0 };
}

/** Every agent blocks a call on this, and tells the model why. */
export function blockedResult(why: string): HookResult {
  return { stdout: "", stderr: `${why}\n`, exitCode: 2 };
}
