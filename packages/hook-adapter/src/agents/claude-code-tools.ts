import { isAbsolute } from "node:path";
import type { ToolCall } from "@gatehouse/gates";
import { isRecord, SKILL_COMMAND } from "@gatehouse/runtime";
import type { Fields, ToolUse, Translation } from "./agent.ts";
import { pathArgument, recordsIn, textArgument, textOf } from "./fields.ts";

/** These steer the conversation. What a subagent or a scheduled prompt goes on to do comes as calls of its own. */
const STEERING = new Set([
  ...["Agent", "Task", "ListAgents", "SendMessage", "ReportFindings", "StructuredOutput", "ToolSearch"],
  ...["AskUserQuestion", "EnterPlanMode", "ExitPlanMode", "TodoWrite", "ScheduleWakeup", "CronList", "CronDelete"],
  ...["TaskCreate", "TaskGet", "TaskList", "TaskUpdate", "TaskOutput", "TaskStop", "BashOutput", "KillShell"],
  ...["KillBash", "Sleep", "WaitForMcpServers"],
]);

type Call = Omit<ToolCall, "cwd">;

/** Claude Code trims a path, so both spellings count. */
function pathsOf(use: ToolUse, key = "file_path"): Fields {
  const path = pathArgument(use, key);
  return path === path.trim() ? { path } : { path, paths: [path.trim()] };
}

function edit(use: ToolUse, edits: readonly Fields[], key?: string): Call {
  const changes = edits.map(({ old_string, new_string }) => ({ oldText: old_string, newText: new_string }));
  return { tool: "edit", input: { ...pathsOf(use, key), edits: changes } };
}

/** An edit that replaces nothing makes the file. */
function editOrCreate(use: ToolUse, edits: readonly Fields[]): Call[] {
  const [first] = edits;
  const creates =
    first?.old_string === "" ? [{ tool: "write", input: { ...pathsOf(use), content: first.new_string } }] : [];
  return [edit(use, edits), ...creates];
}

/** A pattern may lead out of the folder that is searched. */
function glob(use: ToolUse): Call {
  const pattern = textArgument(use, "pattern");
  const start = pattern.replace(/[^\\/]*(?:[*?[{].*)?$/s, "");
  const path = isAbsolute(start) ? start : `${textOf(use.input.path) ?? "."}/${start}`;
  return { tool: "find", input: { pattern: pattern.slice(start.length), path } };
}

/** Claude Code parts `glob` at blanks, and at commas where there are no braces. Each part lets more files in. */
function grep({ input: { pattern, path, glob } }: ToolUse): Call[] {
  const words = textOf(glob)?.split(/\s+/) ?? [];
  const parts = words.flatMap((word) => (word.includes("{") && word.includes("}") ? [word] : word.split(",")));
  const globs = parts.filter((part) => part && !part.startsWith("!"));
  return (globs.length > 0 ? globs : [undefined]).map((one) => ({ tool: "grep", input: { pattern, path, glob: one } }));
}

function monitor(use: ToolUse): Call[] {
  const { ws, command } = use.input;
  const socket = isRecord(ws)
    ? [{ tool: "web_fetch", input: { url: textArgument({ ...use, input: ws }, "url") } }]
    : [];
  return socket.length > 0 && command === undefined ? socket : [shell("bash", use), ...socket];
}

const shell = (tool: string, use: ToolUse): Call => ({ tool, input: { command: textArgument(use, "command") } });

const TOOLS = new Map<string, (use: ToolUse) => Call | Call[]>([
  ["Bash", (use) => shell("bash", use)],
  ["PowerShell", (use) => shell("powershell", use)],
  ["Monitor", monitor],
  ["Read", (use) => ({ tool: "read", input: pathsOf(use) })],
  ["Write", (use) => ({ tool: "write", input: { ...pathsOf(use), content: use.input.content } })],
  ["Edit", (use) => editOrCreate(use, [use.input])],
  ["MultiEdit", (use) => editOrCreate(use, recordsIn(use.input.edits))],
  ["NotebookEdit", (use) => edit(use, [{ new_string: use.input.new_source }], "notebook_path")],
  ["Grep", grep],
  ["LS", (use) => ({ tool: "ls", input: pathsOf(use, "path") })],
  ["NotebookRead", (use) => ({ tool: "read", input: pathsOf(use, "notebook_path") })],
  ["LSP", (use) => ({ tool: "read", input: pathsOf(use, "filePath") })],
  ["Glob", glob],
  ["WebFetch", (use) => ({ tool: "web_fetch", input: { url: textArgument(use, "url") } })],
  ["WebSearch", (use) => ({ tool: "web_search", input: { query: textArgument(use, "query") } })],
]);

/** Tools that are judged by a name alone, and the name that the config has for each. */
const RENAMED = new Map([
  ["ListMcpResourcesTool", "list_mcp_resources"],
  ["ReadMcpResourceTool", "read_mcp_resource"],
]);

export function translateClaudeCode(use: ToolUse): Translation {
  const { name, input, cwd } = use;
  if (STEERING.has(name)) return { calls: [], isWhole: false };
  // A skill can grant tools and run commands as it loads, so Claude Code's own question about it stays.
  if (name === "Skill") {
    const skill = textArgument(use, "skill").trim().replace(/^\//, "");
    return { calls: [{ tool: SKILL_COMMAND, input: { name: skill } }], isWhole: false };
  }
  const script = name === "Workflow" && textOf(input.scriptPath);
  if (script)
    return {
      calls: [
        { tool: name, input, cwd },
        { tool: "read", input: { path: script }, cwd },
      ],
      isWhole: false,
    };
  const calls = TOOLS.get(name)?.(use);
  if (!calls) return { calls: [{ tool: RENAMED.get(name) ?? name, input, cwd }], isWhole: name.startsWith("mcp__") };
  // Whether a command may leave Claude Code's own sandbox is no question that the policy has answered.
  return { calls: [calls].flat().map((call) => ({ ...call, cwd })), isWhole: !input.dangerouslyDisableSandbox };
}
