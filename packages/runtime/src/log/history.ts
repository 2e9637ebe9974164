import { sep } from "node:path";
import { readSmallFile } from "@gatehouse/session-store";
import { jsonLinesOf } from "../unknown.ts";
import { type LogEvent, type LogLine, parseLogLine } from "./log-line.ts";

/** The log moves aside at 5 MB. Only one that another program has filled can be much larger. */
const MAX_MEGABYTES = 32;

/** What happened in one session and its subagents, oldest first. */
export interface SessionHistory {
  sessionId: string;
  /** Absent if the lines do not say. */
  project: string | undefined;
  events: LogEvent[];
}

export interface HistoryFilter {
  /** A resolved folder. Sessions in the folders below it count too. */
  project?: string | undefined;
  /** A session's id, or its start. */
  session?: string | undefined;
}

export interface History {
  /** The one that was active last comes last. */
  sessions: SessionHistory[];
  /** Sessions that the filter left out. */
  others: number;
  /** Why a file of the log could not be read. */
  problems: string[];
}

/** A subagent and its parent both log an ask that went between them. The parent knows better how it ended. */
function withoutEchoes(lines: readonly LogLine[]): LogLine[] {
  const echoes = new Set(lines.filter(({ event }) => event.decidedBy === "parent"));
  const unpaired = new Map<string, LogLine>();
  for (const line of lines) {
    const wasSent = line.forwarded || line.event.decidedBy === "parent" || line.event.decidedBy === "nobody";
    if (line.parentSessionId === undefined || !wasSent) continue;
    const key = JSON.stringify([line.sessionId, line.event.tool, line.event.subject]);
    const other = unpaired.get(key);
    if (other && other.forwarded !== line.forwarded) {
      echoes.add(line.forwarded ? other : line);
      unpaired.delete(key);
    } else unpaired.set(key, line);
  }
  return lines.filter((line) => !echoes.has(line));
}

/** An ask that was handed to the agent's prompt gets a second line if the user says yes. */
function withoutAnswered(lines: readonly LogLine[]): LogLine[] {
  const callOf = ({ sessionId, toolCallId }: LogLine): string => `${sessionId}\0${toolCallId}`;
  const approved = new Set(lines.filter(({ event }) => event.kind === "approved").map(callOf));
  return lines.filter((line) => line.event.kind !== "handed" || !approved.has(callOf(line)));
}

function bySession(lines: readonly LogLine[]): [LogLine, ...LogLine[]][] {
  const groups = new Map<string, [LogLine, ...LogLine[]]>();
  for (const line of lines) {
    const id = line.parentSessionId ?? line.sessionId;
    const group = groups.get(id);
    group?.push(line);
    groups.delete(id);
    groups.set(id, group ?? [line]);
  }
  return [...groups.values()];
}

function matches({ project, sessionId, parentSessionId }: LogLine, filter: HistoryFilter): boolean {
  const { session = "", project: folder } = filter;
  if (!sessionId.startsWith(session) && !parentSessionId?.startsWith(session)) return false;
  if (folder === undefined || folder === project) return true;
  return project?.startsWith(folder.endsWith(sep) ? folder : folder + sep) ?? false;
}

function historyOf(lines: [LogLine, ...LogLine[]]): SessionHistory {
  const [first] = lines;
  // A subagent may work in another folder.
  const own = lines.findLast(({ parentSessionId, forwarded }) => parentSessionId === undefined || forwarded);
  const events = lines.map(({ event }) => event);
  return { sessionId: first.parentSessionId ?? first.sessionId, project: (own ?? first).project, events };
}

/** Reads the review log, and the file that it last moved to. It never throws, and passes over damaged lines. */
export function readHistory(reviewLog: string, filter: HistoryFilter): History {
  const problems: string[] = [];
  const lines = [`${reviewLog}.1`, reviewLog].flatMap((file) => {
    const text = readSmallFile(file, MAX_MEGABYTES);
    if (typeof text === "string") return jsonLinesOf(text).flatMap((value) => parseLogLine(value) ?? []);
    if ("cause" in text) problems.push(`${file} ${text.cause}. ${text.fix}.`);
    return [];
  });
  const all = bySession(withoutAnswered(withoutEchoes(lines)));
  const sessions = all.filter((group) => group.some((line) => matches(line, filter))).map(historyOf);
  return { sessions, others: all.length - sessions.length, problems };
}
