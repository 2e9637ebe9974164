import type { ToolCall } from "@gatehouse/gates";
import { sha256 } from "@gatehouse/session-store";
import { byNobody } from "./outcomes.ts";
import type { Outcome } from "./request.ts";

const WARN_AT = 3;
const STOP_AT = 5;
/** A call that is refused now and then in a long run is no loop. */
const RECENT_CALLS = 20;

/** Notices a model that keeps making the same refused call. */
export interface Repeats {
  /** The outcome, with a warning or with `stop` once the call has been refused often. */
  count(call: ToolCall, outcome: Outcome): Outcome;
  reset(): void;
}

/** A session's latest calls, oldest first: a text that stands for each refused one, and "" for any other. */
export interface RecentCalls {
  read(): readonly string[];
  write(calls: readonly string[]): void;
}

/** A new timeout, or new content for the same file, makes no new call. It is a hash, since it may be stored. */
function identityOf({ tool, input }: ToolCall, { verdict }: Outcome): string {
  return sha256(JSON.stringify([tool, verdict.command?.trim() ?? input.path ?? input]));
}

function inMemory(): RecentCalls {
  let kept: readonly string[] = [];
  return {
    read: () => kept,
    write(calls) {
      kept = calls;
    },
  };
}

export function createRepeats(store: RecentCalls = inMemory()): Repeats {
  return {
    count(call, outcome) {
      // An ask that is handed on counts until the host hears that the user has answered.
      const isRefused = outcome.block !== undefined || outcome.resolution === "handed_to_agent";
      const identity = isRefused ? identityOf(call, outcome) : "";
      const earlier = store.read();
      const recent = [...earlier, identity].slice(-RECENT_CALLS);
      if (isRefused || earlier.length > 0) store.write(recent.some(Boolean) ? recent : []);
      const times = isRefused ? recent.filter((other) => other === identity).length : 0;
      if (times < (outcome.block === undefined ? STOP_AT : WARN_AT)) return outcome;
      const refused =
        outcome.block === undefined ? byNobody(outcome.verdict, "prompt_unanswered", "nobody has given it") : outcome;
      const block = `${refused.block}\nThis same call has been refused ${times} times.`;
      if (times < STOP_AT) return { ...refused, block: `${block} Do not repeat it: at ${STOP_AT}, you are stopped.` };
      const stop = `The model was stopped, because it made the same refused call ${times} times.`;
      return { ...refused, block: `${block} You are stopped until the user speaks.`, stop };
    },
    reset() {
      if (store.read().length > 0) store.write([]);
    },
  };
}
