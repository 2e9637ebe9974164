import type { ShellMemory, Span } from "@gatehouse/bash-ast";
import type { Disk, Repository } from "@gatehouse/path-normalizer";
import type { Action, Decision, Policy, Rule } from "@gatehouse/rule-engine";
import type { Plan } from "@gatehouse/sandbox";
import type { Approval, ApprovalPaths, Subject } from "@gatehouse/session-store";
import type { HostProfile } from "./hosts/profile.ts";
import type { Confinement, Inside, SandboxFacts } from "./walls/types.ts";

export interface ToolCall {
  tool: string;
  input: Readonly<Record<string, unknown>>;
  /** The absolute folder that its shell starts in and its relative paths start from, if that is not the project's. */
  cwd?: string | undefined;
}

export type Gate =
  | "tool"
  | "bash"
  | "path"
  | "external-directory"
  | "self-protection"
  | "mcp"
  | "skill"
  | "undo"
  | "sandbox"
  | "network";

/** `verb` `object` and then `remark`, which starts with its own comma or blank. */
export interface Phrase {
  verb: string;
  object: string;
  remark: string;
  /** Someone else's words about it. */
  aside?: string | undefined;
  /** How many other files or commands the same holds for. */
  more?: number;
}

/** One thing that a call will do, and what one gate says of it. Plain JSON. */
export interface Finding {
  /** After approvals: an ask that one of them answers is an allow with `approvedBy`. */
  action: Action;
  gate: Gate;
  effect: "run" | "read" | "write" | "list" | "call" | "connect" | "unresolved" | "network" | "outside" | "variable";
  /** The command as typed, the absolute path, the host, or the name. */
  value: string;
  /** Plain words for a person: "writes ~/other/x, outside the project". */
  summary: string;
  /** The summary in its parts, so that findings about one thing can share a line. */
  phrase?: Phrase;
  /** Where it stands in the verdict's `command`. */
  span?: Span;
  rule: Rule;
  /** What the model can do instead. */
  advice?: string;
  /** Why auto-approve must leave this ask to a person. */
  needsHuman?: Decision["needsHuman"] | "controls-agent" | "leaves-sandbox";
  /** On an ask: what is asked about, and the approval that would settle it. */
  ask?: { subject: Subject; proposal: Approval; everywhere: boolean };
  approvedBy?: Approval;
  /** A read of the agent's own files, which passes the external gate. */
  infrastructure?: boolean;
  /** The program runs other commands or code, destroys work, or publishes it: no rule should allow it unseen. */
  hazardous?: boolean;
}

/** Plain JSON: the dialog, the message to the model, the log and the CLI all render this one value. */
export interface Verdict {
  /** The strictest action among the findings. */
  action: Action;
  tool: string;
  /** The shell text, if the call has one. */
  command?: string;
  /** Strictest first, then in source order. Never empty. Allowed findings are here too. */
  findings: readonly Finding[];
  /** Values and summaries may hold the value of an environment variable: pass it through `redact` to store it. */
  usesEnvironment: boolean;
  /**
   * With `JudgeContext.undo`, for a call that may write in the project: the absolute paths that it is known to write
   * there, and whether it may write others.
   */
  writes?: { paths: readonly string[]; elsewhere: boolean };
  /** With `JudgeContext.sandbox`, for a `bash` call: where it runs. One that is `inside` must not run anywhere else. */
  confinement?: Confinement;
}

export interface GatekeeperOptions {
  /** The project's folder. */
  cwd: string;
  home: string;
  /** The agent whose calls are judged. Defaults to Pi. */
  host?: HostProfile;
  /** Pi's agent folder, which is guarded under every host. */
  agentDir: string;
  tempDir: string;
  /** The environment that bash will start with; it is read at each call. */
  env: Readonly<Record<string, string | undefined>>;
  /** Folders of the host's own code and docs, which read tools may see although they are outside. */
  infrastructureDirs?: readonly string[];
  /** Defaults to this machine's. */
  flavor?: "posix" | "win32";
  /** Defaults to this machine's. */
  disk?: Disk;
  /** The real paths of the files and folders that Gatehouse runs from. Defaults to this copy's. */
  ownCode?: readonly string[];
  /** The process judges one call and ends, so `judge` loads only as much of the parser as that call needs. */
  isShortLived?: boolean;
  /** Spares such a process asking bash for its version. No call may be able to write to it unasked. */
  shellMemory?: ShellMemory;
}

/** What undo knows of the project's files, by their absolute paths. */
export interface UndoKeeper {
  /** Why overwriting this file would lose work that neither undo nor git could bring back, if it would. */
  wouldLose(file: string): string | undefined;
  /** Whether this session's calls made the file, or the folder and all in it, and nobody else has changed it. */
  madeBySession(path: string): boolean;
}

/** What may change from one call to the next. */
export interface JudgeContext {
  policy: Policy;
  approvals?: readonly Approval[];
  /** The skills that the host lists, each with its `SKILL.md`. */
  skills?: readonly { name: string; file: string }[];
  /** The names of the configured MCP servers, as the user spelled them. */
  mcpServers?: readonly string[];
  /** Paths that this call reads and writes, from another extension's access extractor. */
  extraPaths?: readonly string[];
  /** The file that holds the session's approvals. Writing it asks, wherever it is. */
  sessionFile?: string;
  /** Shell text that the host runs before each command (Pi's `shellCommandPrefix`). */
  commandPrefix?: string;
  /** The shell that the host is set to use, as a path or a name (Pi's `shellPath`). Defaults to the host's own choice. */
  shell?: string;
  /** Present while undo is on. */
  undo?: UndoKeeper | undefined;
  /** Without it, a command is judged as one that no wall holds. */
  sandbox?: SandboxFacts | undefined;
}

/** A place that controls an agent, for a sandbox to make read-only. */
export interface ControlPath {
  /** As findings name it: `.pi`, `.git/hooks`. */
  name: string;
  /** With links resolved. */
  path: string;
  /** Undefined if nothing is there yet, and then nothing may be made there. */
  kind: "file" | "folder" | "other" | undefined;
  /** The link that leads there, which must not be replaced either. */
  link?: string;
}

export interface WithheldFiles {
  /** Absolute paths. */
  files: string[];
  /** Otherwise the folder was too large to look through, and there may be more. */
  isWhole: boolean;
}

export interface Gatekeeper {
  /** Judges a call, loading the bash parser if it is needed. It rejects on an internal error: block the call. */
  judge(call: ToolCall, context: JudgeContext): Promise<Verdict>;
  /** Loads the bash parser ahead of its first use. */
  prepare(): Promise<void>;
  /**
   * Judges one value on one surface, at once; with no value, the surface's catch-all does.
   * Until the parser has loaded, a bash command is unresolved.
   */
  check(surface: string, value: string | undefined, context: JudgeContext): Verdict;
  /**
   * For the result of a `grep` tool call that was let through: whether a file's lines must be withheld.
   * `file` is absolute. The call's own `path` was judged before it ran, and is never withheld.
   */
  withholder(call: ToolCall, context: JudgeContext): (file: string) => boolean;
  /** The files that `withholder` holds back in the searched folder, whether or not the pattern matches in them. */
  withheldFiles(call: ToolCall, context: JudgeContext): WithheldFiles;
  /** Whether a rule keeps the content of a file, given by its absolute path, from the agent. Approvals do not count. */
  guard(context: JudgeContext): (file: string) => boolean;
  /** An absolute path for a tool's `path` argument, as the host's reading tools resolve it. */
  toolPath(spelled: string): string;
  /** The walls for a call that was let through, from a fresh look at the disk. It throws if there is too much to search. */
  walls(inside: Inside, context: JudgeContext & { sandbox: SandboxFacts }): Plan;
  /** What controls any known agent, in this project and on this machine. */
  controlPaths(context: JudgeContext): ControlPath[];
  /** The repository that the project is in, as it stands now. */
  repository(): Repository | undefined;
  /** For `@gatehouse/session-store`, to show and change approvals. */
  paths: ApprovalPaths;
}
