// A hook's process ends with each call, so what a session must remember is in files. They lie in the agent folder,
// which no host lets a call write unasked.
import { mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isRecord } from "@gatehouse/runtime";
import { readSmallFile } from "@gatehouse/session-store";
import type { Fields } from "../agents/agent.ts";
import { digestOf } from "../digest.ts";

const VERSION = 1;
const MAX_MEGABYTES = 128;

export function stateFolder(agentDir: string, kind: "sessions" | "asks" | "answers" | "handed" | "shells"): string {
  return join(agentDir, "gatehouse-hooks", kind);
}

/** An id as a file's name. The usual ones need no hash, whose code is slow to load. */
export const nameOf = (id: string): string => (/^[\w-]{1,160}$/.test(id) ? id : `#${digestOf(id)}`);

/** What is missing, damaged or of another version reads as nothing. */
export function readState(file: string): Fields | undefined {
  const text = readSmallFile(file, MAX_MEGABYTES);
  try {
    const value: unknown = typeof text === "string" && JSON.parse(text);
    return isRecord(value) && value.version === VERSION ? value : undefined;
  } catch {
    return undefined;
  }
}

export function writeState(file: string, fields: object): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, JSON.stringify({ version: VERSION, ...fields }), { mode: 0o600 });
  renameSync(draft, file);
}

/** Removes the folder's files that are older than this, and gives the paths of the others, oldest first. */
export function sweep(folder: string, keptMs: number): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })) return [];
  const kept: [string, number][] = [];
  for (const file of readdirSync(folder).map((name) => join(folder, name))) {
    const time = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - time > keptMs) rmSync(file, { force: true });
    else kept.push([file, time]);
  }
  return kept.sort(([, a], [, b]) => a - b).map(([file]) => file);
}
