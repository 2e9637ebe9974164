import { dirname, join } from "node:path";
import { CLAUDE_CODE_MANAGED, claudeCodeProfile } from "@gatehouse/gates";
import { fieldOf, isRecord } from "@gatehouse/runtime";
import { peekJson } from "../install/settings-file.ts";
import type { Fields, HookAgent, Obstacle, Place, SessionFolders, TranscriptLine } from "./agent.ts";
import { translateClaudeCode } from "./claude-code-tools.ts";
import { recordsIn, textOf } from "./fields.ts";

const userFolder = ({ env, home }: Place): string => env.CLAUDE_CONFIG_DIR || join(home, ".claude");
const slugOf = (folder: string): string => folder.replace(/[^a-zA-Z0-9]/g, "-");
const transcriptFolder = (place: Place): string => join(userFolder(place), "projects", slugOf(place.cwd));

function settingsFile(scope: "user" | "project", place: Place): string {
  return join(scope === "user" ? userFolder(place) : join(place.cwd, ".claude"), "settings.json");
}

function sessionFolders(event: Fields, place: Place): SessionFolders {
  const transcript = textOf(event.transcript_path);
  const kept = transcript ? dirname(transcript) : transcriptFolder(place);
  const session = slugOf(textOf(event.session_id) ?? "-");
  const temp = join(place.env.CLAUDE_CODE_TMPDIR || "/tmp", `claude-${process.getuid?.()}`, slugOf(place.cwd), session);
  const notes = [join(userFolder(place), "plans"), join(kept, "memory"), join(temp, "scratchpad")];
  return { output: [join(kept, session, "tool-results"), join(temp, "tasks"), ...notes], notes };
}

function obstacles(_registered: unknown, place: Place): Obstacle[] {
  const managed = join(CLAUDE_CODE_MANAGED, "managed-settings.json");
  const local = join(place.cwd, ".claude", "settings.local.json");
  // The first file that sets a key decides.
  const switchedOff = (key: string, files: readonly string[]): Obstacle[] => {
    const file = files.find((candidate) => fieldOf(peekJson(candidate), key) !== undefined);
    if (!file || fieldOf(peekJson(file), key) !== true) return [];
    return [{ message: `${file} switches hooks off`, mend: `Remove "${key}" from it.` }];
  };
  return [
    ...switchedOff("disableAllHooks", [managed, local, settingsFile("project", place), settingsFile("user", place)]),
    ...switchedOff("allowManagedHooksOnly", [managed]),
  ];
}

function readTranscriptLine({ type, sessionId, cwd, message }: Fields): TranscriptLine | undefined {
  if (typeof sessionId !== "string") return undefined;
  const parts = type === "assistant" ? recordsIn(fieldOf(message, "content")) : [];
  const uses = parts.flatMap(({ type: kind, id, name, input }) =>
    kind === "tool_use" && typeof name === "string"
      ? [{ id, name, input: isRecord(input) ? input : {}, cwd: textOf(cwd) }]
      : [],
  );
  return { cwd: textOf(cwd), uses };
}

export const claudeCode: HookAgent = {
  id: "claude",
  profile: claudeCodeProfile,
  prompts: true,
  translate: translateClaudeCode,
  projectOf: (event, env) => env.CLAUDE_PROJECT_DIR || event.cwd,
  sessionVariables: ["CLAUDE_CODE_SESSION_ID"],
  sessionFolders,
  endEvents: ["PostToolUse", "PostToolUseFailure"],
  settingsFile,
  obstacles,
  transcriptFolder,
  readTranscriptLine,
};
