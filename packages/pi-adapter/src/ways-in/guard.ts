import type { Decider } from "@gatehouse/runtime";
import type { Session } from "../session/session.ts";

/** What each way in needs to get a call decided. */
export interface Guard {
  session: Session;
  decider: Decider;
  /** The running calls that have made calls of their own, by id. Each is aborted when it ends. */
  callers: Map<string, AbortController>;
  /** Aborted when the session ends or reloads. */
  ending: AbortSignal;
}
