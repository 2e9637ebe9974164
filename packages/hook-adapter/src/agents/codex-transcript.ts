import { fileURLToPath } from "node:url";
import { fieldOf, isRecord } from "@gatehouse/runtime";
import { quoteWords } from "@gatehouse/session-store";
import type { Fields, RecordedUse, TranscriptLine } from "./agent.ts";
import { textOf } from "./fields.ts";

type Use = Pick<RecordedUse, "name" | "input"> & { cwd?: string | undefined };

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
  return words.length === 3 && /^-l?c$/.test(words[1]) ? textOf(words[2]) : quoteWords(words.map(String));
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

/** What Codex did, which alone shows the calls that a script of its `exec` tool made. */
function doneIn(item: Fields): Use | undefined {
  switch (item.type) {
    case "CommandExecution":
      return { name: "Bash", input: { command: commandOf(item.command) }, cwd: pathOf(item.cwd) };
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

function argumentsOf({ arguments: text }: Fields): Fields {
  try {
    const value: unknown = JSON.parse(String(text));
    return isRecord(value) ? value : {};
  } catch {
    // The call is then counted as one that cannot be judged.
    return {};
  }
}

/** What the model asked for, which alone shows a call that was refused. */
function requestedIn(item: Fields): Use | undefined {
  if (item.name === "apply_patch")
    return { name: "apply_patch", input: { command: item.input ?? argumentsOf(item).input } };
  if (item.name !== "exec_command" && item.name !== "shell_command" && item.name !== "shell") return undefined;
  const { cmd, command = cmd, workdir } = argumentsOf(item);
  return { name: "Bash", input: { command: commandOf(command) ?? command }, cwd: textOf(workdir) };
}

export function readCodexLine({ type, payload }: Fields): TranscriptLine | undefined {
  if (!isRecord(payload)) return undefined;
  if (type === "session_meta" || type === "turn_context") return { root: textOf(payload.cwd), uses: [] };
  const isRequest = type === "response_item";
  const item = payload.type === "item_completed" && isRecord(payload.item) ? payload.item : {};
  const use = isRequest ? requestedIn(payload) : doneIn(item);
  const id = textOf(isRequest ? payload.call_id : item.id);
  return { root: undefined, uses: use ? [{ cwd: undefined, ...use, id, isRequest }] : [] };
}
