import { type ShellCall, shellCallOf } from "../call/shell-call.ts";
import { shellText } from "../call/shell-text.ts";
import { toolAccesses } from "../effects/file-access.ts";
import type { Interpreter } from "../effects/shell-effects.ts";
import { isNamedByRule } from "../gates/result.ts";
import { toolGate } from "../gates/tool.ts";
import type { GateContext, GateResult } from "../ports.ts";
import type { JudgeContext, ToolCall } from "../types.ts";
import { fileFindings } from "./file.ts";
import { shellFindings, unreadFinding } from "./shell.ts";
import { namedPathFindings, toolFindings } from "./tool.ts";

function* shellCallFindings(
  tool: string,
  call: ShellCall,
  interpreter: Interpreter | undefined,
  context: GateContext,
): Iterable<GateResult> {
  const { paths, places } = context;
  const starts = call.workdir === undefined ? [] : toolAccesses("list", call.workdir, context);
  const shell = shellText(call.text, (starts[0]?.path ?? paths.resolve(places.workdir)).spelled);
  for (const start of starts) yield* fileFindings({ ...start, folder: true }, context);
  const folder = paths.resolve(places.workdir);
  // A command that names no file still works on the folder that it runs in.
  if (starts.length === 0 && !paths.isInside(folder))
    yield* fileFindings({ access: "list", path: folder, folder: true }, context);
  if (tool !== "bash") {
    const own = toolGate(tool, undefined, context);
    if (isNamedByRule(own.finding)) yield own;
  }
  if (tool === "powershell") yield unreadFinding(shell, "Gatehouse does not read PowerShell", context);
  else if (interpreter) yield* shellFindings(shell, interpreter, context);
  else yield unreadFinding(shell, "the bash parser has not loaded yet", context);
}

/** Everything that the gates have to say about a call, as it comes: a long script has too much to keep. */
export function* callFindings(
  call: ToolCall,
  given: JudgeContext,
  interpreter: Interpreter | undefined,
  context: GateContext,
): Iterable<GateResult> {
  const shell = shellCallOf(call, given);
  yield* shell ? shellCallFindings(call.tool, shell, interpreter, context) : toolFindings(call, given, context);
  if (given.extraPaths) yield* namedPathFindings(given.extraPaths, context);
}
