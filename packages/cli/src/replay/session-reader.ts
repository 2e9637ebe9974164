import { createReadStream } from "node:fs";
import { isAbsolute } from "node:path";
import type { ToolCall } from "@gatehouse/gates";
import { isRecord } from "@gatehouse/runtime";
import { messageOf } from "../errors.ts";
import { readJsonLines } from "../json-lines.ts";
import { canonical, samePath } from "../machine.ts";
import type { SessionFiles } from "./session-files.ts";

export interface RecordedCall {
  call: ToolCall;
  file: string;
  fileIndex: number;
  line: number;
  /** Absent if the session's header is lost. */
  cwd: string | undefined;
  agent: string | undefined;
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

export function noCounts(): ReadCounts {
  return { sessions: 0, damagedLines: 0, unrecordedCalls: 0, otherFiles: 0, failedCalls: 0 };
}

/** Streams the tool calls of every session, and adds what it passes over to `counts`. */
export async function* readCalls(sessions: SessionFiles, counts: ReadCounts): AsyncGenerator<RecordedCall> {
  for (const [fileIndex, [file, named]] of [...sessions.files].entries()) {
    try {
      yield* readSession(file, fileIndex, sessions, counts);
    } catch (error) {
      if (named) throw new Error(`cannot read ${file}: ${messageOf(error)}`);
      counts.otherFiles++;
    }
  }
}

async function* readSession(
  file: string,
  fileIndex: number,
  { files, onlyCwd }: SessionFiles,
  counts: ReadCounts,
): AsyncGenerator<RecordedCall> {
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
    if (entry.type === "session") {
      isSession = true;
      cwd = typeof entry.cwd === "string" && isAbsolute(entry.cwd) ? entry.cwd : undefined;
      agent = undefined;
      if (onlyCwd !== undefined && !(cwd && samePath(canonical(cwd), onlyCwd))) return;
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

  if (!isSession) throw new Error("it is not a Pi session (JSON lines in UTF-8)");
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
