import { draft, isNamedByRule } from "./draft.ts";
import { judgeTouch } from "./files/judge-touch.ts";
import { externalDirectoryGate } from "./gate/external-directory-gate.ts";
import { mcpGate, mcpTarget } from "./gate/mcp-gate.ts";
import { pathGate } from "./gate/path-gate.ts";
import { skillGate } from "./gate/skill-gate.ts";
import { toolGate } from "./gate/tool-gate.ts";
import { FILE_TOOLS, judgeNamedPaths, judgeTool, toolTouch } from "./judge-tool.ts";
import type { Draft, Scene } from "./ports.ts";
import { type Interpreter, judgeShell, judgeUnread } from "./shell/judge-shell.ts";
import { shellText } from "./shell/shell-text.ts";
import type { Gate, JudgeContext, ToolCall } from "./types.ts";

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

function* judgeShellCall(
  tool: string,
  call: ShellCall,
  interpreter: Interpreter | undefined,
  scene: Scene,
): Iterable<Draft> {
  const start = call.workdir === undefined ? undefined : toolTouch("list", call.workdir, scene.paths);
  const shell = shellText(call.text, (start?.path ?? scene.paths.cwd).spelled);
  if (start) yield* judgeTouch({ ...start, folder: true }, scene);
  if (tool !== "bash") {
    const own = toolGate(tool, undefined, scene);
    if (isNamedByRule(own.finding)) yield own;
  }
  if (tool === "powershell") yield judgeUnread(shell, "Gatehouse does not read PowerShell", scene);
  else if (interpreter) yield* judgeShell(shell, interpreter, scene);
  else yield judgeUnread(shell, "the bash parser has not loaded yet", scene);
}

/** Everything that the gates have to say about a call, as it comes: a long script has too much to keep. */
export function* judgeCall(
  call: ToolCall,
  context: JudgeContext,
  interpreter: Interpreter | undefined,
  scene: Scene,
): Iterable<Draft> {
  const shell = shellCallOf(call, context);
  yield* shell ? judgeShellCall(call.tool, shell, interpreter, scene) : judgeTool(call, context, scene);
  if (context.extraPaths) yield* judgeNamedPaths(context.extraPaths, scene);
}

const PATH_SURFACE = /^(path|external_directory)(?:_(read|write))?$/;

/** What the catch-all of a surface says, for a question that names no value. */
function judgeSurface(surface: string, gate: Gate, { rules }: Scene): Draft {
  const description = { gate, effect: "call", value: "*", summary: `uses ${surface}` } as const;
  return draft(rules.decide({ kind: "name", surface, values: ["*"] }), description, () => ({
    kind: "name",
    name: "*",
  }));
}

/** What the rules of one surface say about one value, unless that is a bash command. */
export function judgeValue(surface: string, value: string | undefined, context: JudgeContext, scene: Scene): Draft[] {
  if (surface === "bash") return [judgeSurface(surface, "bash", scene)];
  if (surface === "skill") return [skillGate(value ?? "*", scene.rules)];
  if (surface === "mcp" && value !== undefined) {
    const call = value.startsWith("mcp__") ? { tool: value, input: {} } : { tool: "mcp", input: { tool: value } };
    const target = mcpTarget(call, context.mcpServers ?? []);
    if (target) return [mcpGate(target, scene.rules)];
  }
  const [, family, direction] = PATH_SURFACE.exec(surface) ?? [];
  if (!family) return judgeTool({ tool: surface, input: value === undefined ? {} : { path: value } }, context, scene);
  return (["read", "write"] as const)
    .filter((access) => direction === undefined || direction === access)
    .flatMap((access) => {
      if (!value) return judgeSurface(`${family}_${access}`, family === "path" ? "path" : "external-directory", scene);
      const touch = toolTouch(access, value, scene.paths);
      const outside = family === "path" ? undefined : externalDirectoryGate(touch, scene);
      return outside ?? pathGate(touch, scene) ?? [];
    });
}
