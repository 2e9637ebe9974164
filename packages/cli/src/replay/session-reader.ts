import { createReadStream } from "node:fs";
import { isAbsolute, relative } from "node:path";
import type { ToolCall } from "@gatehouse/gates";
import { type HookAgent, openTranscript } from "@gatehouse/hook-adapter";
import { isRecord } from "@gatehouse/runtime";
import { messageOf } from "../errors.ts";
import { readJsonLines } from "../json-lines.ts";
import { canonical, contains, samePath } from "../machine.ts";
import type { SessionFiles } from "./session-files.ts";

export interface RecordedCall {
  call: ToolCall;
  file: string;
  fileIndex: number;
  line: number;
  /** Absent if the session's header is lost. */
  cwd: string | undefined;
  agent: string | undefined;
  /** Set for a call of Claude Code or Codex, which is in that agent's words. */
  host?: HookAgent | undefined;
}

export interface ReadCounts {
  sessions: number;
  damagedLines: number;
  /** Calls of scripts whose arguments Pi did not keep. */
  unrecordedCalls: number;
  /** Files in a folder that cannot be read, or are no sessions. */
  otherFiles: number;
  /** Calls that the gates cannot judge, such as those with arguments of the wrong type. */
  failedCalls: number;
  firstDamage?: Fault;
  firstFailure?: Fault;
}

export interface Fault {
  file: string;
  line: number;
  error: string;
}

type Entry = Record<string, unknown>;

/** Calls that are remembered, so that a fork's copies of them count once. */
const MAX_SEEN = 100_000;

export function noCounts(): ReadCounts {
  return { sessions: 0, damagedLines: 0, unrecordedCalls: 0, otherFiles: 0, failedCalls: 0 };
}

/** Streams the tool calls of every session, and adds what it passes over to `counts`. */
export async function* readCalls(sessions: SessionFiles, counts: ReadCounts): AsyncGenerator<RecordedCall> {
  const seen = new Set<string>();
  for (const [fileIndex, [file, { isNamed }]] of [...sessions.files].entries()) {
    try {
      yield* readSession(file, fileIndex, sessions, counts, seen);
    } catch (error) {
      if (isNamed) throw new Error(`cannot read ${file}: ${messageOf(error)}`);
      counts.otherFiles++;
    }
  }
}

async function* readSession(
  file: string,
  fileIndex: number,
  { files }: SessionFiles,
  counts: ReadCounts,
  seen: Set<string>,
): AsyncGenerator<RecordedCall> {
  const onlyCwd = files.get(file)?.onlyCwd;
  const isElsewhere = (folder: string | undefined): boolean =>
    onlyCwd !== undefined && !(folder && samePath(canonical(folder), onlyCwd));
  const transcript = openTranscript(file);
  let cwd: string | undefined;
  let agent: string | undefined;
  let copiedBefore = "";
  let isSession = false;
  let damagedLines = 0;
  let firstDamage: Fault | undefined;

  for await (const result of readJsonLines(createReadStream(file))) {
    const { line } = result;
    if ("error" in result || typeof result.value.type !== "string") {
      damagedLines++;
      firstDamage ??= { file, line, error: "error" in result ? result.error : "the line is not a session entry" };
      continue;
    }
    const entry = result.value;
    const uses = isSession && !transcript.agent ? undefined : transcript.read(entry);
    if (uses) {
      isSession = true;
      if (cwd !== transcript.root && isElsewhere(transcript.root)) return;
      cwd = transcript.root;
      for (const { key, name, input, cwd: folder } of uses) {
        if (key && seen.has(key)) continue;
        if (seen.size >= MAX_SEEN) seen.clear();
        if (key) seen.add(key);
        // From the project's root, so that the call can be judged in another.
        const call = {
          tool: name,
          input,
          cwd: cwd && folder && contains(cwd, folder) ? relative(cwd, folder) : folder,
        };
        yield { call, file, fileIndex, line, cwd, agent, host: transcript.agent };
      }
    } else if (entry.type === "session") {
      isSession = true;
      cwd = typeof entry.cwd === "string" && isAbsolute(entry.cwd) ? entry.cwd : undefined;
      agent = undefined;
      if (isElsewhere(cwd)) return;
      // A fork starts with a copy of its parent's entries, which count once if the parent is replayed too.
      const hasParent = typeof entry.parentSession === "string" && files.has(canonical(entry.parentSession));
      copiedBefore = hasParent && typeof entry.timestamp === "string" ? entry.timestamp : "";
    } else if (entry.type === "custom" && entry.customType === "active_agent" && isRecord(entry.data)) {
      agent = typeof entry.data.name === "string" ? entry.data.name : undefined;
    } else if (entry.type === "message" && isRecord(entry.message)) {
      isSession = true;
      if (typeof entry.timestamp === "string" && entry.timestamp < copiedBefore) continue;
      for (const { name, arguments: input } of callsIn(entry.message)) {
        if (typeof name !== "string" || !isRecord(input)) counts.unrecordedCalls++;
        else yield { call: { tool: name, input }, file, fileIndex, line, cwd, agent };
      }
    }
  }

  if (!isSession) throw new Error("it is not a session of Pi, Claude Code or Codex (JSON lines in UTF-8)");
  counts.sessions++;
  counts.damagedLines += damagedLines;
  counts.firstDamage ??= firstDamage;
}

/** The model's own calls are in its message; those of a codemode script are only in the script's result. */
function callsIn({ role, content, stopReason, nestedCalls }: Entry): Entry[] {
  if (role === "toolResult" && isRecord(nestedCalls)) return recordsIn(nestedCalls.calls);
  // Pi runs no call of a message that was cut short.
  if (role !== "assistant" || stopReason === "aborted" || stopReason === "error") return [];
  return recordsIn(content).filter((part) => part.type === "toolCall");
}

function recordsIn(list: unknown): Entry[] {
  return Array.isArray(list) ? list.filter(isRecord) : [];
}
