import { unlessAborted } from "./request.ts";

/** Runs tasks one at a time, in order. A task is told whether it had to wait. An abort rejects at once. */
export type Queue = <Result>(task: (waited: boolean) => Promise<Result>, signal?: AbortSignal) => Promise<Result>;

export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  let pending = 0;
  return (task, signal) => {
    const waited = pending++ > 0;
    const result = last
      .then(() => {
        signal?.throwIfAborted();
        return task(waited);
      })
      .finally(() => pending--);
    last = result.catch(() => {});
    return unlessAborted(result, signal);
  };
}
