import type { Verdict } from "@gatehouse/gates";
import type { Answer, Prompt } from "./prompt.ts";
import type { RecentCalls } from "./repeats.ts";
import type { Outcome, Request } from "./request.ts";

/** Who can answer an ask now. `cause` ends the sentence "It needs approval, but …". */
export type Asker =
  | { who: "user" | "parent"; ask(request: Request, verdict: Verdict, shortcut?: Prompt["shortcut"]): Promise<Answer> }
  | { who: "nobody"; cause: string };

/** What the host's authorizers make of an ask. */
export type Authorization =
  | { kind: "allow"; name: string }
  | { kind: "deny"; name: string; reason: string | undefined }
  | { kind: "defer" }
  /** One of them broke. It might have denied, so only a person may allow the call now. */
  | { kind: "failed" };

/** How a host settles asks. An ask goes to `authorize`, then to `autoApproves`, then to the asker. */
export interface AskPorts {
  asker(): Asker;
  authorize?(request: Request, verdict: Verdict): Promise<Authorization>;
  /** It is never consulted for an ask that needs a person. */
  autoApproves?(request: Request): boolean;
  /** The user's dialog can show a shortcut. */
  offersShortcuts?: boolean;
  /** For a host that starts anew at each call. By default, repeated refusals are counted in memory. */
  recent?: RecentCalls;
  /** Hears of every call, allowed ones too. */
  onOutcome?(request: Request, outcome: Outcome): void;
}
