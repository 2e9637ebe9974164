import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, readdirSync, rmSync, unlink } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

const WINDOWS = process.platform === "win32";

/** A socket's path holds 103 bytes on macOS, and its name takes up to 40 of them. */
const MAX_FOLDER_BYTES = 60;

function channelFolder(): string {
  if (WINDOWS) return "\\\\.\\pipe\\";
  const name = `gatehouse-${process.getuid?.()}`;
  const preferred = resolve(tmpdir(), name);
  return Buffer.byteLength(preferred) <= MAX_FOLDER_BYTES ? preferred : join("/tmp", name);
}

function namePrefix(agentDir: string, sessionId: string): string {
  const digest = createHash("sha256").update(`${resolve(agentDir)}\0${sessionId}`);
  return `gatehouse-${digest.digest("hex").slice(0, 20)}-`;
}

/** The same after a reload, and different for two processes that have one session open. */
export function ownAddress(agentDir: string, sessionId: string): string {
  return join(channelFolder(), `${namePrefix(agentDir, sessionId)}${process.pid}`);
}

export function processOf(address: string): number {
  return Number(address.slice(address.lastIndexOf("-") + 1));
}

export function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** For a parent that is known only by its session's id. */
export function lookUpAddress(agentDir: string, sessionId: string): string | undefined {
  const folder = channelFolder();
  const prefix = namePrefix(agentDir, sessionId);
  try {
    const name = readdirSync(folder).find((entry) => entry.startsWith(prefix) && isRunning(processOf(entry)));
    return name && join(folder, name);
  } catch {
    return undefined;
  }
}

/** Whether another user could have put a socket at this address, or could connect to it. */
export function isExposed(address: string): boolean {
  if (WINDOWS) return !address.startsWith(channelFolder());
  const folder = lstatSync(dirname(address), { throwIfNoEntry: false });
  if (!folder) return false;
  return !folder.isDirectory() || folder.uid !== process.getuid?.() || (folder.mode & 0o077) !== 0;
}

/** Makes the folder, and clears away a socket that an earlier process with this id left. */
export function prepareAddress(address: string): void {
  if (WINDOWS) return;
  mkdirSync(dirname(address), { recursive: true, mode: 0o700 });
  if (isExposed(address)) throw new Error(`${dirname(address)} is not private to this user`);
  rmSync(address, { force: true });
}

/** Removes the sockets that killed processes left. In another container a process is unseen, but still answers. */
export function sweepAddresses(): void {
  if (WINDOWS) return;
  const folder = channelFolder();
  for (const name of readdirSync(folder).filter((entry) => !isRunning(processOf(entry)))) {
    const path = join(folder, name);
    const socket = connect({ path }, () => socket.destroy()).unref();
    socket.on("error", ({ code }: NodeJS.ErrnoException) => code === "ECONNREFUSED" && unlink(path, () => {}));
  }
}
