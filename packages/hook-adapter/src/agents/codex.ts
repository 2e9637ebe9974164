import { join, resolve } from "node:path";
import { codexProfile } from "@gatehouse/gates";
import type { HookAgent, ToolUse, Translation } from "./agent.ts";
import { patchInCommand, translatePatch } from "./codex-patch.ts";
import { codexObstacles, userFolder } from "./codex-settings.ts";
import { readCodexLine } from "./codex-transcript.ts";
import { pathArgument, textArgument } from "./fields.ts";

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
  return { calls: [{ tool, input: { command }, cwd }], isWhole: true };
}

export const codex: HookAgent = {
  id: "codex",
  profile: codexProfile,
  prompts: false,
  translate,
  // The event's `cwd` is the call's, which the model chooses.
  projectOf: (_event, _env, started) => started,
  hookVariables: [],
  sessionVariables: ["CODEX_SESSION_ID", "CODEX_THREAD_ID"],
  endEvents: ["PostToolUse"],
  settingsFile: (scope, place) => join(scope === "user" ? userFolder(place) : join(place.cwd, ".codex"), "hooks.json"),
  obstacles: codexObstacles,
  transcriptFolder: (place) => join(userFolder(place), "sessions"),
  readTranscriptLine: readCodexLine,
};
