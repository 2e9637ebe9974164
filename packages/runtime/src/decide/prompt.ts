import type { Verdict } from "@gatehouse/gates";
import type { Approval, Lifetime } from "@gatehouse/session-store";

export type ShortcutKind = "sandbox" | "edits";

/** One question to the user. Plain JSON, so that a subagent can send it to its parent. */
export interface Prompt {
  verdict: Verdict;
  /** The call's input in words, for a tool that is not a shell. */
  preview?: string;
  /** A lasting answer to offer after the others. */
  shortcut?: ShortcutKind | undefined;
  /** The user cannot see the call anywhere else, so none of it is cut. */
  isUnseen?: boolean;
  /** Set when a subagent asks. */
  requester?: { agentName: string | undefined; sessionId: string };
}

export type Answer =
  | { kind: "once" }
  | { kind: "approve"; lifetime: Lifetime; approvals: readonly Approval[] }
  /** The user takes the prompt's shortcut. */
  | { kind: "shortcut" }
  | { kind: "deny"; reason?: string }
  /** The parent session's rules or authorizers said no. `block` is what the model is told. */
  | { kind: "refused"; resolution: "policy_deny" | "authorizer_denied"; block: string }
  /** The agent puts the question to the user itself, and runs the call only on a yes. */
  | { kind: "handed" }
  /** Nobody answered: the dialog was aborted or timed out, or there is no one to ask. */
  | { kind: "unanswered"; cause: string; timedOut?: boolean };
