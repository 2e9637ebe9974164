import type { JudgeContext } from "@gatehouse/gates";
import type { Problem } from "@gatehouse/rule-engine";
import type { SessionEntry } from "@gatehouse/session-store";

/** Where a session's approvals are kept: in the agent's transcript, in a file, or in memory. */
export interface SessionStore {
  /** Every entry, oldest first. It is asked again only after an `append`. */
  read(): readonly unknown[];
  append(entry: SessionEntry): void;
}

/** Tells the user something that belongs to no call. The text is not yet safe to print. */
export interface Notices {
  say(message: string, level?: "info" | "warning"): void;
  /** Says it unless this session already has. */
  once(message: string, level?: "info" | "warning"): void;
  /** Says, once, why a call is being kept waiting. A host that cannot speak before the call is decided leaves it out. */
  progress?(message: string): void;
  /** All of a policy's problems, each time that it is read anew. */
  problems(problems: readonly Problem[]): void;
}

/** What only the host knows of a call: its skills, MCP servers, shell prefix and so on. */
export type HostContext = Omit<JudgeContext, "policy" | "approvals">;
