/** Runs tasks one at a time, in order. A task is told whether it had to wait. */
export type Queue = <Result>(task: (waited: boolean) => Promise<Result>) => Promise<Result>;

export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  let pending = 0;
  return (task) => {
    const waited = pending++ > 0;
    const result = last.then(() => task(waited)).finally(() => pending--);
    last = result.catch(() => {});
    return result;
  };
}
