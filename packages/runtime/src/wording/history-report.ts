import type { History, SessionHistory } from "../log/history.ts";
import type { LogEvent } from "../log/log-line.ts";
import { groupBy } from "./group-by.ts";
import { formatCount, oneLine, plural, withTilde } from "./text.ts";

export interface HistoryLayout {
  home: string;
  /** How many of the latest sessions to show, and how many entries in each of their lists. */
  sessions: number;
  entries: number;
  /** The id of the session that is asking. */
  current?: string;
}

const CALL_TITLES: readonly [LogEvent["kind"], string][] = [
  ["unanswered", "Asked, and nobody answered"],
  ["handed", "Handed to the agent's own prompt, and not seen to run"],
  ["denied", "Denied"],
  ["approved", "Asked and approved"],
];

/** In the user's time zone: `2026-03-01 07:05`. */
function localTime(utc: string): string {
  const date = new Date(utc);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace("T", " ");
}

const clock = (utc: string): string => localTime(utc).slice(-5);

/** The user's own rule by name, and any other in plain words that add to the call's own text. */
function groundsIn({ rule, origin, summary, why, subject }: LogEvent): string | undefined {
  if (!summary || (origin !== "preset" && origin !== "builtin")) return rule && `rule: ${rule}`;
  if (summary === `runs ${subject}`) return why;
  return `it ${summary.replace(`runs ${subject}, which `, "")}${why ? ` (${why})` : ""}`;
}

function causeOf(event: LogEvent): string {
  const { kind, decidedBy, reason, subagent } = event;
  const by = decidedBy === "user" ? "you" : decidedBy === "error" ? "an error" : decidedBy;
  const who = kind === "unanswered" || kind === "handed" || decidedBy === "policy" ? undefined : `by ${by}`;
  const parts = [who, decidedBy !== "error" && groundsIn(event), reason, subagent && `subagent ${subagent}`];
  return parts.filter(Boolean).join("; ");
}

/** A title over the last `limit` entries. */
function list(title: string, entries: readonly string[][], limit: number): string[] {
  if (entries.length === 0) return [];
  const earlier = entries.length > limit ? [`… ${formatCount(entries.length - limit)} earlier`] : [];
  return [`  ${title}`, ...[...earlier, ...entries.slice(-limit).flat()].map((line) => `    ${line}`)];
}

function callLines(title: string, events: readonly LogEvent[], { home, entries }: HistoryLayout): string[] {
  const calls = groupBy(events, (event) => [event.tool, event.subject, causeOf(event)]).map((same) => {
    const [first] = same;
    const call = oneLine(
      `${first.tool} ${first.subject === first.tool ? "" : withTilde(first.subject ?? "", home)}`.trimEnd(),
    );
    const times = same.length > 1 ? `  (${same.length} times)` : "";
    return [`${clock(first.time)}  ${call}${times}`, `       ${oneLine(causeOf(first), 240)}`];
  });
  return list(`${title}: ${plural(events.length, "call")}`, calls, entries);
}

/** What several changes to one file come to. Undefined for a file that came and went. */
function netChange(first: string, last: string): string | undefined {
  if (first === "added") return last === "removed" ? undefined : "added";
  return last === "added" ? "modified" : last;
}

function stepsText(ids: readonly number[]): string {
  const shown = ids.length > 3 ? [ids[0], "…", ids.at(-1)] : ids;
  return ids.length === 0 ? "" : `  (${ids.length === 1 ? "step" : "steps"} ${shown.join(", ")})`;
}

function fileLines(title: string, events: readonly LogEvent[], { entries }: HistoryLayout): string[] {
  const changes = events.flatMap(({ time, undoId, changes = [] }) => changes.map((one) => ({ time, undoId, ...one })));
  const files = groupBy(changes, ({ path }) => path).flatMap((same) => {
    const [first] = same;
    const { time, change } = same.at(-1) ?? first;
    const net = same.length === 1 ? change : netChange(first.change, change);
    const steps = stepsText(same.flatMap(({ undoId }) => undoId ?? []));
    return net ? { net, line: `${clock(time)}  ${oneLine(net).padEnd(8)}  ${oneLine(first.path)}${steps}` } : [];
  });
  // A list is cut from its start, and new files are the first to be spared.
  if (files.length > entries) files.sort((one, other) => Number(other.net === "added") - Number(one.net === "added"));
  const omitted = events.reduce((sum, { changesOmitted = 0 }) => sum + changesOmitted, 0);
  const unnamed = omitted > 0 ? `, and ${plural(omitted, "change")} that the log does not name` : "";
  return list(
    `${title}: ${plural(files.length, "file")}${unnamed}`,
    files.map(({ line }) => [line]),
    entries,
  );
}

function sessionLines({ sessionId, project, events }: SessionHistory, layout: HistoryLayout): string[] {
  const ofKind = (wanted: LogEvent["kind"]) => events.filter(({ kind }) => kind === wanted);
  const times = events.map(({ time }) => localTime(time));
  const span = [...new Set([times[0], times.at(-1)])].join(" to ");
  const name = sessionId === layout.current ? "This session" : `Session ${sessionId}`;
  return [
    oneLine(`${name}${project ? ` in ${withTilde(project, layout.home)}` : ""}, ${span}`, 400),
    ...CALL_TITLES.flatMap(([kind, title]) => callLines(title, ofKind(kind), layout)),
    ...fileLines("Changed", ofKind("changed"), layout),
    ...fileLines("Undone", ofKind("restored"), layout),
    ...ofKind("stopped")
      .slice(-1)
      .map(({ time, reason = "" }) => `  ${clock(time)}  ${oneLine(reason)}`),
  ];
}

/** What was asked, denied and changed in the latest sessions, as lines that are safe to print. */
export function historyReport({ sessions, others, problems }: History, layout: HistoryLayout): string[] {
  const shown = sessions.slice(-layout.sessions);
  const hidden = [
    ...(sessions.length > shown.length ? [plural(sessions.length - shown.length, "earlier session")] : []),
    ...(others > 0 ? [plural(others, "other session")] : []),
  ];
  const closing = [
    ...problems.map((problem) => oneLine(problem, 1000)),
    ...(shown.length === 0 && problems.length === 0
      ? ["The log has nothing that was asked, denied or changed here."]
      : []),
    ...(hidden.length > 0 ? [`Not shown: ${hidden.join(" and ")}.`] : []),
  ];
  const parts = [...shown.map((session) => sessionLines(session, layout)), closing].filter((part) => part.length > 0);
  return parts.flatMap((part, index) => (index > 0 ? ["", ...part] : part));
}
