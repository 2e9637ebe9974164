import { rmSync } from "node:fs";
import { join } from "node:path";
import { hasBase } from "./base.ts";
import { changesAt } from "./changes.ts";
import { isKept, look, statAt } from "./look.ts";
import { namesWritten } from "./names.ts";
import { withoutOthers } from "./others.ts";
import { namesBetween, reader, type State, takeState } from "./state.ts";
import { lastStepId, nextStepId, removeStep, stepsAfter, writeStep } from "./steps.ts";
import { filesIn, keyOf, readJson, type Store, writeJson } from "./store.ts";
import type { Call, Change, Entry, Step } from "./types.ts";
import { withContents } from "./written.ts";

type WatchedCall = Call & { time: number };

/** A session's step from its beginning until its last call ends. It is on the disk, so any process can end it. */
export interface OpenStep {
  session: string;
  time: number;
  calls: Call[];
  /** The ids of the calls that have not ended. */
  running: string[];
  /** Those of earlier steps. If one does end, what it changed meanwhile belongs to this step. */
  overdue: string[];
  /** The recent ones among those. They may be running beside this step, so it looks at what they write too. */
  watched?: WatchedCall[];
  /** Absent if all the calls' writes are known. */
  state?: State | undefined;
  /** The names that the calls are known to write, and what stood at and in them. */
  written: string[];
  writtenEntries: [string, Entry][];
  /** The last step that was in the list when this one began. */
  follows: number;
  /** Set once the step is in the list. */
  id?: number;
  /** It is in the list as unfinished, and only the end of a call may add to it. */
  abandoned?: true;
}

/** One look at the project, taken when it is first needed and shared by all that happens under one lock. */
export type Present = () => Promise<State>;

const MOST_OVERDUE = 16;
/** After this long, another session's call that has changed nothing is taken never to have run. */
const RUNS_WITHIN_MS = 3_600_000;
/** Watching a script takes a look at the whole project, which a refused one should not cost for long. */
const SCRIPT_WATCHED_MS = 120_000;

export function presentOf(store: Store): Present {
  let state: Promise<State> | undefined;
  return () => (state ??= takeState(store));
}

export function openStepFile(store: Store, session: string): string {
  return join(store.folder, "sessions", `${keyOf(session)}.json`);
}

export function openSteps(store: Store): OpenStep[] {
  const all = filesIn(join(store.folder, "sessions"), ".json").flatMap((file) => readJson<OpenStep>(file) ?? []);
  return all.filter(({ state }) => hasBase(store, state?.base));
}

/** What stands at written names, leaving to the state the files that it holds. */
async function lookAtWritten(
  store: Store,
  written: string[],
  state: State | undefined,
  earlier: ReadonlyMap<string, Entry> = new Map(),
): Promise<Map<string, Entry>> {
  const inState = state ? reader(store, state) : () => null;
  const names = withContents(store, written, (name) => inState(name) !== null);
  const known = (name: string): Entry | undefined => {
    const entry = inState(name);
    return isKept(entry) ? entry : earlier.get(name);
  };
  return look(store, [...names, ...earlier.keys()], { known, keep: true });
}

/** Puts what has changed since a step began in the list, in place of what was there for it. */
async function record(store: Store, open: OpenStep, present: Present, unfinished: boolean): Promise<Step | undefined> {
  const state = open.state && (await present());
  const earlier = new Map(open.writtenEntries);
  const later = await lookAtWritten(store, open.written, state, earlier);
  const side = (written: Map<string, Entry>, whole: State | undefined): ((name: string) => Entry) => {
    const inState = whole && reader(store, whole);
    return (name) => (written.has(name) ? written.get(name) : inState?.(name)) ?? null;
  };
  const names = [...later.keys(), ...(open.state && state ? namesBetween(store, open.state, state) : [])];
  const seen = new Set([...earlier.keys(), ...(open.state?.recent.map(([name]) => name) ?? [])]);
  // The mode that a base has for a folder may have been out of date before the call.
  const isSure = ({ name, before, after }: Change): boolean =>
    seen.has(name) || before?.kind !== "folder" || after?.kind !== "folder";
  const all = changesAt(names, {
    project: store.project,
    since: open.time,
    before: side(earlier, open.state),
    after: side(later, state),
  }).filter(isSure);
  const changes = withoutOthers(
    all.map((change) => (later.has(change.name) ? { ...change, named: true } : change)),
    stepsAfter(store, open.follows).filter(({ id, unfinished }) => id !== open.id && !unfinished),
  );
  if (changes.length === 0) {
    if (open.id !== undefined) removeStep(store, open.id);
    return undefined;
  }
  open.id ??= nextStepId(store);
  const calls = open.calls.map(({ label }) => label);
  const step: Step = { id: open.id, time: open.time, session: open.session, calls, changes };
  if (unfinished) step.unfinished = true;
  writeStep(store, step);
  return step;
}

/** Lists what calls that never reported their end have changed, before later changes get mixed into it. */
export async function recordUnfinished(store: Store, present: Present, now: number): Promise<void> {
  for (const open of openSteps(store)) {
    if (open.abandoned || open.running.length === 0) continue;
    // What keeps an earlier step from being recorded must not keep a new one from beginning.
    const step = await record(store, open, present, true).catch(() => "failed" as const);
    if (step === "failed") continue;
    if (step || now - open.time > RUNS_WITHIN_MS)
      writeJson(openStepFile(store, open.session), { ...open, abandoned: true });
  }
}

function hasOtherNames({ project }: Store, name: string): boolean {
  const stats = statAt(project, name);
  return typeof stats === "object" && stats.isFile() && stats.nlink > 1;
}

function watchedOf(last: OpenStep | undefined, overdue: readonly string[], now: number): WatchedCall[] {
  if (!last) return [];
  return [...(last.watched ?? []), ...last.calls.map((call) => ({ ...call, time: last.time }))]
    .filter(({ id, time }) => overdue.includes(id) && now - time < RUNS_WITHIN_MS)
    .map((call) => (now - call.time < SCRIPT_WATCHED_MS ? call : { ...call, writesNothingElse: true }))
    .slice(-MOST_OVERDUE);
}

export async function beginStep(
  store: Store,
  now: number,
  session: string,
  call: Call,
  alongside: readonly string[],
): Promise<void> {
  const present = presentOf(store);
  const file = openStepFile(store, session);
  const last = readJson<OpenStep>(file);
  const joins = (id: string): boolean => id !== call.id && alongside.includes(id);
  // A call that is known to be running has gone on since its step was last recorded.
  if (last?.abandoned && last.running.some(joins)) await record(store, last, present, false);
  await recordUnfinished(store, present, now);
  const calls = [...(last?.calls.filter(({ id }) => joins(id)) ?? []), call];
  const running = calls.map(({ id }) => id);
  const overdue = [...(last?.overdue ?? []), ...(last?.running ?? [])].filter((id) => !running.includes(id));
  const watched = watchedOf(last, overdue, now);
  const paths = [...calls, ...watched].flatMap(({ writes = [] }) => writes);
  const written = [...new Set(paths.flatMap((one) => namesWritten(store.project, one)))];
  const isAllKnown = calls.every((one) => one.writesNothingElse);
  let state = isAllKnown ? undefined : await present();
  // A write also changes a file under its other names, which only a look at the whole project finds.
  const reachesFurther = (): boolean =>
    watched.some((one) => !one.writesNothingElse) || written.some((name) => hasOtherNames(store, name));
  if (isAllKnown && reachesFurther()) state = await present().catch(() => undefined);
  const writtenEntries = [...(await lookAtWritten(store, written, state))];
  const open: OpenStep = {
    session,
    time: now,
    calls,
    running,
    overdue: overdue.slice(-MOST_OVERDUE),
    follows: lastStepId(store),
    watched,
    state,
    written,
    writtenEntries,
  };
  writeJson(file, open);
}

export async function endStep(store: Store, session: string, ids: readonly string[]): Promise<Step | undefined> {
  const file = openStepFile(store, session);
  const open = readJson<OpenStep>(file);
  const goesOn = (id: string): boolean => !ids.includes(id);
  if (!open || !hasBase(store, open.state?.base) || [...open.running, ...open.overdue].every(goesOn)) return undefined;
  open.calls.unshift(...(open.watched ?? []).filter(({ id }) => ids.includes(id) && open.overdue.includes(id)));
  const step = await record(store, open, presentOf(store), false);
  const running = open.running.filter(goesOn);
  const overdue = open.overdue.filter(goesOn);
  // A call that is still running may have been refused, and must not be blamed for what the user does next.
  if (running.length + overdue.length > 0) writeJson(file, { ...open, running, overdue, abandoned: step && true });
  else rmSync(file);
  return step;
}
