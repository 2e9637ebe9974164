/** After this long, a lock is taken to be that of a process that was killed. A save takes milliseconds. */
const STALE_MS = 3000;

/** Runs `work` while no other process does so for this file. */
export async function withLock(file: string, work: () => void): Promise<void> {
  // Two processes that clear one stale lock together can both end up holding it, so only one at a time may try.
  const leaveQueue = await acquire(`${file}.queue`);
  const release = await acquire(file).finally(leaveQueue);
  try {
    work();
  } finally {
    await release();
  }
}

async function acquire(file: string): Promise<() => Promise<void>> {
  const { lock } = await import("proper-lockfile");
  const release = await lock(file, {
    realpath: false,
    stale: STALE_MS,
    retries: { retries: 150, minTimeout: 10, maxTimeout: 100, randomize: true },
    // The default throws from a timer, which would end the host.
    onCompromised: () => {},
  });
  // A lock that cannot be removed goes stale, and does not undo the save.
  return () => release().catch(() => {});
}
