/** After this long, a lock is taken to be that of a process that was killed. A save takes milliseconds. */
const STALE_MS = 4000;

/** Runs `work` while no other process does so for this file. */
export async function withLock(file: string, work: () => void): Promise<void> {
  const { lock } = await import("proper-lockfile");
  const release = await lock(file, {
    realpath: false,
    stale: STALE_MS,
    retries: { retries: 150, minTimeout: 10, maxTimeout: 100, randomize: true },
    // The default throws from a timer, which would end the host.
    onCompromised: () => {},
  });
  try {
    work();
  } finally {
    await release();
  }
}
