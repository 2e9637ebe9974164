import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { CLAUDE_CODE_MANAGED, claudeCodeProfile } from "@gatehouse/gates";
import { fieldOf, isRecord } from "@gatehouse/runtime";
import { peekJson } from "../install/settings-file.ts";
import type { Fields, HookAgent, Obstacle, Place, SessionFolders, TranscriptLine } from "./agent.ts";
import { translateClaudeCode } from "./claude-code-tools.ts";
import { recordsIn, textOf } from "./fields.ts";

const userFolder = ({ env, home }: Place): string => env.CLAUDE_CONFIG_DIR || join(home, ".claude");
const slugOf = (folder: string): string => folder.replace(/[^a-zA-Z0-9]/g, "-");

/** A longer name is cut, and ends in a hash of the folder. */
const MAX_NAME_LENGTH = 200;

function projectName(folder: string): string {
  const slug = slugOf(folder);
  if (slug.length <= MAX_NAME_LENGTH) return slug;
  const hash = folder.split("").reduce((sum, unit) => (Math.imul(sum, 31) + unit.charCodeAt(0)) | 0, 0);
  return `${slug.slice(0, MAX_NAME_LENGTH)}-${Math.abs(hash).toString(36)}`;
}

const transcriptFolder = (place: Place): string => join(userFolder(place), "projects", projectName(place.cwd));

function settingsFile(scope: "user" | "project", place: Place): string {
  return join(scope === "user" ? userFolder(place) : join(place.cwd, ".claude"), "settings.json");
}

const localSettingsFile = ({ cwd }: Place): string => join(cwd, ".claude", "settings.local.json");

function sessionFolders(event: Fields, place: Place): SessionFolders {
  const [own, project] = [resolved(userFolder(place)), projectName(place.cwd)];
  const transcript = textOf(event.transcript_path);
  const kept = join(own, "projects", transcript ? basename(dirname(transcript)) : project);
  const temp = join(resolved(place.env.CLAUDE_CODE_TMPDIR || "/tmp"), `claude-${process.getuid?.()}`, project);
  const session = textOf(event.session_id);
  const ofSession = (folder: string, name: string): string => (session ? join(folder, slugOf(session), name) : folder);
  const notes = [join(own, "plans"), join(kept, "memory"), ofSession(temp, "scratchpad")];
  const output = [ofSession(kept, "tool-results"), ofSession(temp, "tasks"), ...notes];
  // A command can make one of these a link, which must not open the folder that it leads to.
  const isInPlace = (folder: string): boolean => resolved(folder) === folder;
  return { output: output.filter(isInPlace), notes: notes.filter(isInPlace) };
}

/** With links resolved, as far as it exists. */
function resolved(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(resolved(dirname(path)), basename(path));
}

function obstacles(_registered: unknown, place: Place): Obstacle[] {
  const managed = join(CLAUDE_CODE_MANAGED, "managed-settings.json");
  const local = localSettingsFile(place);
  // The first file that sets a key decides.
  const switchedOff = (key: string, files: readonly string[]): Obstacle[] => {
    const file = files.find((candidate) => fieldOf(peekJson(candidate), key) !== undefined);
    if (!file || fieldOf(peekJson(file), key) !== true) return [];
    return [{ message: `${file} switches hooks off`, mend: `Remove "${key}" from it.` }];
  };
  return [
    ...switchedOff("disableAllHooks", [managed, local, settingsFile("project", place), settingsFile("user", place)]),
    ...switchedOff("allowManagedHooksOnly", [managed]),
    ...[local, settingsFile("project", place)].flatMap(redirections),
  ];
}

/** The hook gets the variables that a project's settings set, and these decide which policy it reads or what code runs. */
function redirections(file: string): Obstacle[] {
  const { env } = peekJson(file);
  const loadsCode = /(?:^|\s)(?:-r|--require|--import|--(?:experimental-)?loader)\b/.test(
    String(fieldOf(env, "NODE_OPTIONS")),
  );
  const names = ["HOME", "XDG_CONFIG_HOME", "PI_CODING_AGENT_DIR"].filter((name) => fieldOf(env, name) !== undefined);
  return [...names, ...(loadsCode ? ["NODE_OPTIONS"] : [])].map((name) => ({
    message: `${file} sets ${name} for the hook, which can then follow another policy than yours`,
    mend: 'Remove it from "env".',
  }));
}

/** A subagent's transcript may start in any folder of the project, but is kept under the project's name. */
function rootOf(cwd: string, file: string): string {
  const names = file.split(sep);
  for (let folder = cwd; folder !== dirname(folder); folder = dirname(folder))
    if (names.includes(projectName(folder))) return folder;
  return cwd;
}

function readTranscriptLine(
  { type, sessionId, cwd: folder, message }: Fields,
  file: string,
): TranscriptLine | undefined {
  if (typeof sessionId !== "string" && type !== "assistant") return undefined;
  const cwd = textOf(folder);
  const parts = type === "assistant" ? recordsIn(fieldOf(message, "content")) : [];
  const uses = parts.flatMap(({ type: kind, id, name, input }) =>
    kind === "tool_use" && typeof name === "string"
      ? [{ id: textOf(id), isRequest: true, name, input: isRecord(input) ? input : {}, cwd }]
      : [],
  );
  return { root: cwd && rootOf(cwd, file), uses };
}

export const claudeCode: HookAgent = {
  id: "claude",
  profile: claudeCodeProfile,
  prompts: true,
  translate: translateClaudeCode,
  projectOf: (event, env) => env.CLAUDE_PROJECT_DIR || event.cwd,
  hookVariables: ["CLAUDE_PROJECT_DIR"],
  sessionVariables: ["CLAUDE_CODE_SESSION_ID"],
  sessionFolders,
  endEvents: ["PostToolUse", "PostToolUseFailure"],
  settingsFile,
  localSettingsFile,
  obstacles,
  transcriptFolder,
  readTranscriptLine,
};
