import type { ToolCall } from "@gatehouse/gates";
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

/** A new timeout, or new content for the same file, makes no new call. */
function identityOf({ tool, input }: ToolCall, { verdict }: Outcome): string {
  return JSON.stringify([tool, verdict.command?.trim() ?? input.path ?? input]);
}

export function createRepeats(): Repeats {
  let recent: (string | undefined)[] = [];
  return {
    count(call, outcome) {
      const identity = outcome.block === undefined ? undefined : identityOf(call, outcome);
      if (recent.push(identity) > RECENT_CALLS) recent.shift();
      const times = identity === undefined ? 0 : recent.filter((other) => other === identity).length;
      if (times < WARN_AT) return outcome;
      const block = `${outcome.block}\nThis same call has been refused ${times} times.`;
      if (times < STOP_AT) return { ...outcome, block: `${block} Do not repeat it: at ${STOP_AT}, you are stopped.` };
      const stop = `The model was stopped, because it made the same refused call ${times} times.`;
      return { ...outcome, block: `${block} You are stopped until the user speaks.`, stop };
    },
    reset() {
      recent = [];
    },
  };
}
