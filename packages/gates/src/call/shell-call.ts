import type { JudgeContext, ToolCall } from "../types.ts";
import { FILE_TOOLS } from "./tool-paths.ts";

/** The shell text of a call, and the folder that it asks to run in. */
export interface ShellCall {
  text: string;
  workdir: string | undefined;
}

export function shellCallOf({ tool, input }: ToolCall, { policy }: JudgeContext): ShellCall | undefined {
  const { shellTools } = policy.settings;
  const declared = Object.hasOwn(shellTools, tool) && !FILE_TOOLS.has(tool) ? shellTools[tool] : undefined;
  const names = tool === "bash" || tool === "powershell" ? { commandArgument: "command" } : declared;
  if (!names) return undefined;
  const text = input[names.commandArgument];
  if (typeof text !== "string")
    throw new TypeError(`the \`${names.commandArgument}\` of the ${tool} tool must be text`);
  const workdir = "workdirArgument" in names && names.workdirArgument ? input[names.workdirArgument] : undefined;
  return { text, workdir: (typeof workdir === "string" && workdir) || undefined };
}
