import { messageOf } from "../unknown.ts";
import type { Answer } from "./prompt.ts";

/** A longer delay overflows the timer, which then fires at once. */
const MAX_DELAY_MS = 2 ** 31 - 1;

interface Limits {
  /** Who is being asked, for the cause: "the user". */
  who: string;
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
}

/** Ends as `unanswered` on an abort, a timeout or an error, whether or not `ask` heeds its signal. */
export function withDeadline(
  { who, timeoutMs, signal }: Limits,
  ask: (signal: AbortSignal) => Promise<Answer>,
): Promise<Answer> {
  return new Promise((resolve) => {
    const stop = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    const finish = (answer: Answer): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", onAbort);
      resolve(answer);
    };
    const giveUp = (cause: string, how?: { timedOut: true }): void => {
      finish({ kind: "unanswered", cause, ...how });
      stop.abort();
    };
    const onAbort = (): void => giveUp(`the call was aborted before ${who} answered`);
    if (signal?.aborted) return onAbort();
    signal?.addEventListener("abort", onAbort);
    if (timeoutMs) {
      const cause = `${who} did not answer within ${timeoutMs / 1000} s`;
      timer = setTimeout(giveUp, Math.min(timeoutMs, MAX_DELAY_MS), cause, { timedOut: true });
    }
    ask(stop.signal).then(finish, (error: unknown) => {
      giveUp(`${who} could not be asked: ${messageOf(error)}`);
    });
  });
}
