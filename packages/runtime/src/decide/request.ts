import type { Finding, ToolCall, Verdict } from "@gatehouse/gates";
import type { Prompt } from "./prompt.ts";

/** One call that waits for a decision: the session's own, or a subagent's. */
export interface Request {
  id: string;
  call: ToolCall;
  toolCallId?: string;
  /** Made by another call, such as a codemode script. */
  isNested?: boolean;
  agentName?: string | undefined;
  /** Set when a subagent asks, with the preview that it made. */
  requester?: Prompt["requester"];
  preview?: string;
  signal?: AbortSignal | undefined;
  /** The verdict as things stand now, if that is not simply the project's verdict on `call`. */
  judge?(): Promise<Verdict>;
}

/** How a call was settled. */
export type Resolution =
  | "policy_allow"
  | "policy_deny"
  | "session_approved"
  | "infrastructure_auto_allowed"
  | "user_approved"
  | "user_approved_for_session"
  | "user_denied"
  | "auto_approved"
  | "authorizer_allowed"
  | "authorizer_denied"
  | "confirmation_unavailable"
  | "prompt_unanswered"
  | "handed_to_agent"
  | "gate_error";

export interface Outcome {
  /** The verdict that was acted on. */
  verdict: Verdict;
  resolution: Resolution;
  decidedBy: string;
  /** Set if the call must not run: what the model is told. */
  block?: string;
  /** What the user or an authorizer gave as the reason, or why nobody answered. */
  reason?: string;
  /** Set if the host should end the agent's run: what the user is told. */
  stop?: string;
}

export function asksOf({ findings }: Verdict): Finding[] {
  return findings.filter(({ action }) => action === "ask");
}

/** What a verdict asks about. An answer holds for these and for nothing else. */
export function askKeys(verdict: Verdict): string[] {
  return asksOf(verdict).map(({ gate, effect, value, needsHuman }) =>
    JSON.stringify([gate, effect, value, needsHuman]),
  );
}

/** Rejects on an abort, so that a promise that never settles cannot hold the agent up. */
export function unlessAborted<Value>(pending: Value | Promise<Value>, signal: AbortSignal | undefined): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    Promise.resolve(pending)
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", abort));
  });
}
