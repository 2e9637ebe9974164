import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { codexProfile } from "@gatehouse/gates";
import { fieldOf, isRecord } from "@gatehouse/runtime";
import type { Fields, HookAgent, ToolUse, TranscriptLine, Translation } from "./agent.ts";
import { patchedAmong, patchInCommand, translatePatch } from "./codex-patch.ts";
import { codexObstacles, userFolder } from "./codex-settings.ts";
import { pathArgument, shellWord, textArgument, textOf } from "./fields.ts";

/** These steer the conversation. A hook gets some of the names with their namespace in front, and nothing between. */
const STEERING = new RegExp(
  `^(?:clock|goals|collaboration|message_user)?(?:${[
    ...["update_plan", "tool_search", "curr_time", "sleep", "wait", "(?:create|get|update)_goal"],
    ...["request_user_input(?:_async)?", "send_message(?:_to_user_async)?", "send_input", "followup_task"],
    ...["(?:spawn|wait|close|resume|interrupt)_agent", "list_agents", "list_agent_models"],
  ].join("|")})$`,
);

function translate(use: ToolUse): Translation {
  const { name, input, cwd } = use;
  if (name === "apply_patch") return translatePatch(textArgument(use, "command"), cwd);
  if (name === "view_image")
    return { calls: [{ tool: "read", input: { path: pathArgument(use, "path") }, cwd }], isWhole: true };
  if (name !== "Bash") return { calls: STEERING.test(name) ? [] : [{ tool: name, input, cwd }], isWhole: false };
  const command = textArgument(use, "command");
  const applied = patchInCommand(command);
  if (applied) return translatePatch(applied.patch, resolve(cwd, applied.folder));
  // On Windows, the tool of this name runs PowerShell.
  const tool = process.platform === "win32" ? "powershell" : "bash";
  return { calls: [{ tool, input: { command }, cwd }, ...patchedAmong(command, cwd)], isWhole: true };
}

const HEADERS: Fields = { add: "Add", delete: "Delete" };

/** A transcript keeps the files that a patch changed, so its headers can be written again. */
function patchOf(changes: unknown): string {
  const headers = Object.entries(isRecord(changes) ? changes : {}).flatMap(([path, change]) => {
    const moved = textOf(fieldOf(change, "move_path"));
    const kind = HEADERS[String(fieldOf(change, "type"))] ?? "Update";
    return [`*** ${kind} File: ${path}`, ...(moved ? [`*** Move to: ${moved}`] : [])];
  });
  return headers.join("\n");
}

function commandOf(words: unknown): string | undefined {
  if (!Array.isArray(words)) return undefined;
  return words.length === 3 && /^-l?c$/.test(words[1]) ? textOf(words[2]) : words.map(String).map(shellWord).join(" ");
}

function pathOf(value: unknown): string | undefined {
  const text = textOf(value);
  try {
    return text?.startsWith("file:") ? fileURLToPath(text) : text;
  } catch {
    // It is a path of another system.
    return undefined;
  }
}

function useOf(item: Fields): Omit<ToolUse, "cwd"> | undefined {
  switch (item.type) {
    case "CommandExecution":
      return { name: "Bash", input: { command: commandOf(item.command) } };
    case "FileChange":
      return { name: "apply_patch", input: { command: patchOf(item.changes) } };
    case "ImageView":
      return { name: "view_image", input: { path: pathOf(item.path) } };
    case "McpToolCall": {
      const name = item.server === "codex" ? String(item.tool) : `mcp__${item.server}__${item.tool}`;
      return { name: name.replace(/\W/g, "_"), input: isRecord(item.arguments) ? item.arguments : {} };
    }
    default:
      return undefined;
  }
}

function readTranscriptLine({ type, payload }: Fields): TranscriptLine | undefined {
  if (!isRecord(payload)) return undefined;
  if (type === "session_meta" || type === "turn_context") return { cwd: textOf(payload.cwd), uses: [] };
  const item = payload.type === "item_completed" && isRecord(payload.item) ? payload.item : {};
  const use = useOf(item);
  return { cwd: undefined, uses: use ? [{ ...use, id: item.id, cwd: pathOf(item.cwd) }] : [] };
}

export const codex: HookAgent = {
  id: "codex",
  profile: codexProfile,
  prompts: false,
  translate,
  // The event's `cwd` is the call's, which the model chooses.
  projectOf: (_event, _env, started) => started,
  sessionVariables: ["CODEX_SESSION_ID", "CODEX_THREAD_ID"],
  endEvents: ["PostToolUse"],
  settingsFile: (scope, place) => join(scope === "user" ? userFolder(place) : join(place.cwd, ".codex"), "hooks.json"),
  obstacles: codexObstacles,
  transcriptFolder: (place) => join(userFolder(place), "sessions"),
  readTranscriptLine,
};
