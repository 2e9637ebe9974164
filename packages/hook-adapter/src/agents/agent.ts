import type { HostProfile, ToolCall } from "@gatehouse/gates";

export type Environment = Readonly<Record<string, string | undefined>>;
export type Fields = Readonly<Record<string, unknown>>;

/** One use of a tool, in the agent's own words. */
export interface ToolUse {
  name: string;
  input: Fields;
  /** The absolute folder that it runs in. */
  cwd: string;
}

/** A tool's use in the config's words. */
export interface Translation {
  /** All of them must be allowed. There is none for a tool that only steers the conversation. */
  calls: readonly ToolCall[];
  /** Whether the calls say all that the use does. Only then may an allow skip the agent's own prompt. */
  isWhole: boolean;
  /** What a person who is asked should see, if that is not the first call's input. */
  preview?: string;
}

/** What Gatehouse makes of one event. */
export interface Reply {
  /** Absent where the agent's own rules are left to decide. */
  decision?: { action: "allow" | "ask" | "deny"; reason: string } | undefined;
  /** Set if the agent's run should end: what the user is told. */
  stop?: string | undefined;
  forUser?: string | undefined;
  forModel?: string | undefined;
}

/** The folders of a session's own, outside the project. */
export interface SessionFolders {
  /** What the agent leaves there for the model to read. */
  output: readonly string[];
  /** Where the model is told to write its plans and notes. */
  notes: readonly string[];
}

/** Whose settings are meant. */
export interface Place {
  home: string;
  /** The project's folder. */
  cwd: string;
  env: Environment;
}

/** Something that keeps a registered hook from guarding the agent. */
export interface Obstacle {
  message: string;
  mend: string;
}

/** Where one of Gatehouse's hooks stands in a settings file. */
export interface Registration {
  file: string;
  event: string;
  /** Its group's place in the event's list, and its own in the group. */
  at: readonly [number, number];
  matcher: unknown;
  hook: Fields;
}

/** What one line of a transcript holds. */
export interface TranscriptLine {
  /** The session's project, as far as this line shows. The first line that shows one counts. */
  root: string | undefined;
  uses: readonly RecordedUse[];
}

export interface RecordedUse extends Omit<ToolUse, "cwd"> {
  /** A use may be recorded twice: as the model's request, and then as what was done. */
  id: string | undefined;
  isRequest: boolean;
  /** It may be relative to the project. */
  cwd: string | undefined;
}

/** All that the hook knows of one agent. */
export interface HookAgent {
  /** As it is typed: `gatehouse install claude`. */
  id: string;
  profile: HostProfile;
  /** Whether its hook can raise a prompt, skip one, and end the run. Otherwise it can only block. */
  prompts: boolean;
  /** Throws if the input is not what the tool takes. */
  translate(use: ToolUse): Translation;
  /** The project's root, which stays put while the working folder moves. `started` is the hook's own folder. */
  projectOf(event: Fields, env: Environment, started: string): unknown;
  /** The variables that the hook is given, and the agent's commands are not. */
  hookVariables: readonly string[];
  /** The variables by which the agent tells its commands their session. */
  sessionVariables: readonly string[];
  /** With no session in the event, those of all the project's sessions. */
  sessionFolders?(event: Fields, place: Place): SessionFolders;
  /** The events that report a call's end. */
  endEvents: readonly string[];
  /** The file in which hooks are registered. */
  settingsFile(scope: "user" | "project", place: Place): string;
  /** One more that the agent reads, to which a user may have moved the hook. */
  localSettingsFile?(place: Place): string;
  obstacles(registered: readonly Registration[], place: Place): Obstacle[];
  /** The folder with a project's transcripts. It may hold those of others too. */
  transcriptFolder(place: Place): string;
  /** Undefined for a line that does not show the transcript to be this agent's. */
  readTranscriptLine(line: Fields, file: string): TranscriptLine | undefined;
}
