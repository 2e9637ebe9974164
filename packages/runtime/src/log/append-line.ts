import {
  closeSync,
  constants,
  fchmodSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";

export const ROTATE_AT_BYTES: number = 5 * 1024 * 1024;

// Without O_NONBLOCK, a pipe in the log's place would hang Pi.
const FLAGS = constants.O_RDWR | constants.O_APPEND | constants.O_CREAT | constants.O_NONBLOCK;

function endsInMidLine(descriptor: number, size: number): boolean {
  const last = Buffer.alloc(1);
  return size > 0 && readSync(descriptor, last, 0, 1, size - 1) === 1 && last.toString() !== "\n";
}

/** Appends in one write, so that processes can share the file. A full file moves to `FILE.1` first. */
export function appendLine(file: string, line: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const before = statSync(file, { throwIfNoEntry: false });
  if (before?.isFile() && before.size >= ROTATE_AT_BYTES) {
    try {
      renameSync(file, `${file}.1`);
    } catch {
      // Another process has just moved it, or it cannot be moved. The line is written either way.
    }
  }
  const descriptor = openSync(file, FLAGS, 0o600);
  try {
    const stats = fstatSync(descriptor);
    if (stats.isFile() && (stats.mode & 0o077) !== 0) fchmodSync(descriptor, 0o600);
    writeFileSync(descriptor, `${endsInMidLine(descriptor, stats.size) ? "\n" : ""}${line}\n`);
  } finally {
    closeSync(descriptor);
  }
}
