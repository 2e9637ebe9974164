import { formatCount, plural } from "@gatehouse/runtime";

const TERMINAL_INTERVAL_MS = 250;
const LOG_INTERVAL_MS = 5000;
const LOG_INTERVAL_CALLS = 25_000;
const CLEAR_LINE = "\r\u001b[K";

export interface Progress {
  /** Counts one call of the file with this index. */
  step(fileIndex: number): void;
  finish(): void;
}

/** Reports on standard error: one line that is redrawn on a terminal, and otherwise a new line now and then. */
export function startProgress(activity: string, files: number): Progress {
  const redraws = process.stderr.isTTY && process.env.TERM !== "dumb";
  let calls = 0;
  let drawn = false;
  let last = Date.now();
  return {
    step(fileIndex) {
      calls++;
      const now = Date.now();
      if (now - last < (redraws ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS) && calls % LOG_INTERVAL_CALLS !== 0) return;
      last = now;
      drawn = redraws;
      const text = `${activity}: ${plural(calls, "call")}, file ${formatCount(fileIndex + 1)} of ${formatCount(files)}`;
      process.stderr.write(redraws ? CLEAR_LINE + text : `${text}\n`);
    },
    finish() {
      if (drawn) process.stderr.write(CLEAR_LINE);
    },
  };
}
