import { lstatSync } from "node:fs";
import { join } from "node:path";
import type { ToolCall, UndoKeeper, Verdict } from "@gatehouse/gates";
import type { Policy } from "@gatehouse/rule-engine";
import type { Call, Omission, Plan, Step, Undo, Undone } from "@gatehouse/undo";
import type { Logs } from "../log/logs.ts";
import { maskSecrets } from "../log/mask-secrets.ts";
import type { Notices } from "../project/ports.ts";
import { messageOf } from "../unknown.ts";
import { leaveNews, takeNews } from "./news.ts";
import { changesForLog, newsOf } from "./wording.ts";

/** Undo, as one session of one project sees it. */
export interface ProjectUndo {
  /**
   * Keeps the state before a call that is about to run, if it may write. False if even the files that it is known to
   * write could not be kept: its verdict may then have changed. `decide` calls this.
   */
  before(id: string, call: ToolCall, verdict: Verdict): Promise<boolean>;
  /** After a failure, tries whether this call's files can be kept now. If so, its verdict may have changed. */
  recovers(id: string, call: ToolCall, verdict: Verdict): Promise<boolean>;
  /**
   * Records and logs what calls changed: these, which may have begun in another process, or all begun in this one.
   * A host need wait for it only before it ends, since the next call that may write does.
   */
  after(ids?: readonly string[]): Promise<void>;
  /** Whether this call has begun in this process, and not ended. */
  isRunning(id: string): boolean;
  /** The project's steps, newest first. */
  steps(): Promise<Step[]>;
  plan(step: Step): Promise<Plan>;
  /** Undoes a step, logs that, and leaves news for the sessions that it concerns. */
  undo(plan: Plan, overwrite: boolean): Promise<Undone>;
  /** What the model has to be told of undos, wherever they were made. Each is given once. */
  news(): string | undefined;
  /** The folder that holds the stores of all projects. */
  store: string;
  /** What the gates ask. Its answers hold only after `catchUp`. */
  keeper: UndoKeeper;
  /** Loads the leaf, and waits for what is being recorded. True if there was anything to do. */
  catchUp(): Promise<boolean>;
}

interface UndoSources {
  cwd: string;
  agentDir: string;
  sessionId: string;
  policy(): Policy;
  /** Whether the policy, approvals aside, keeps a file's content from the agent. It may remember the disk. */
  guard(): (file: string) => boolean;
  logs: Logs;
  notices: Notices | undefined;
}

const LABEL_LENGTH = 200;
/** A host that never reports an end must not make a step grow for ever. */
const MOST_TOGETHER = 64;
/** After a failure, the whole project is left alone for this many times as long as the attempt took. */
const PAUSE_FACTOR = 50;

/** A wait longer than this is explained. */
const SLOW_MS = 1500;
const SLOW =
  "Keeping this project's files for undo. The first call takes a while in a large project; later ones do not.";

const CAUSES: Readonly<Partial<Record<Omission, string>>> = {
  guarded: "the path rules guard it",
  large: "it is too large",
  unreadable: "it cannot be read",
};

/** Under a preset that cannot write it costs nothing, until a rule or an approval lets a call write after all. */
export function isUndoOn({ settings, preset }: Policy): boolean {
  return settings.undo ?? preset !== undefined;
}

function labelOf({ tool, input }: ToolCall, verdict: Verdict): string {
  const text = verdict.command ?? (typeof input.path === "string" ? `${tool} ${input.path}` : tool);
  return maskSecrets(text).slice(0, LABEL_LENGTH);
}

/** A system error without its path, which would make each notice a new one. */
function causeOf(error: unknown): string {
  return messageOf(error).replace(/^E[A-Z]+: ([^,]+), .*/s, "$1");
}

function hasContent(file: string): boolean {
  try {
    const stats = lstatSync(file);
    return stats.isFile() && stats.size > 0;
  } catch {
    return false;
  }
}

/** The leaf is loaded at the first call that may write, so that a host's start and its reads pay nothing. */
export function openProjectUndo({ cwd, agentDir, sessionId, policy, guard, logs, notices }: UndoSources): ProjectUndo {
  const store = join(agentDir, "gatehouse-undo");
  const running = new Map<string, string>();
  const recordings = new Set<Promise<void>>();
  let leaf: Undo | undefined;
  let guarded: ((file: string) => boolean) | undefined;
  let failure: string | undefined;
  let pausedUntil = 0;
  let hasWarned = false;

  function guardKey(): string {
    const rules = policy().rules.filter(({ surface }) => /^(?:path|read)/.test(surface));
    return JSON.stringify(rules.map(({ surface, pattern, action }) => [surface, pattern, action]));
  }

  function isGuarded(file: string): boolean {
    guarded ??= guard();
    return guarded(file);
  }

  /** Each use takes a fresh look at the policy and the disk. */
  async function open(): Promise<Undo> {
    const { openUndo } = await import("@gatehouse/undo");
    guarded = undefined;
    leaf ??= openUndo({ project: cwd, store, guardKey, guarded: isGuarded });
    return leaf;
  }

  function warn(cause: string): void {
    if (hasWarned) return;
    hasWarned = true;
    notices?.once(
      `Undo cannot keep this project's files: ${cause}. Until it can, what a script changes cannot be undone, ` +
        "and overwriting unsaved work that cannot be kept asks.",
    );
  }

  /** Returns why it failed. */
  async function begin(call: Call): Promise<string | undefined> {
    const slow = call.writesNothingElse ? undefined : setTimeout(() => notices?.progress?.(SLOW), SLOW_MS);
    try {
      await (await open()).begin(sessionId, call, [...running.keys()].slice(-MOST_TOGETHER));
      return undefined;
    } catch (error) {
      return causeOf(error);
    } finally {
      clearTimeout(slow);
    }
  }

  async function before(id: string, toolCall: ToolCall, verdict: Verdict): Promise<boolean> {
    if (!verdict.writes) return true;
    const { paths, elsewhere } = verdict.writes;
    const call = { id, label: labelOf(toolCall, verdict), writes: paths };
    const start = Date.now();
    const triesWhole = elsewhere && start >= pausedUntil;
    if (!triesWhole && paths.length === 0) return true;
    let cause = await begin({ ...call, writesNothingElse: !triesWhole });
    if (cause) warn(cause);
    if (triesWhole && cause) {
      pausedUntil = Date.now() + PAUSE_FACTOR * (Date.now() - start);
      if (paths.length > 0) cause = await begin({ ...call, writesNothingElse: true });
    }
    if (paths.length > 0 || !cause) failure = cause;
    if (!cause) running.set(id, toolCall.tool);
    return !cause;
  }

  async function record(toolCallId: string, ids: readonly string[]): Promise<void> {
    const toolName = running.get(toolCallId);
    for (const id of ids) running.delete(id);
    // Calls that run together share a step, which is logged when the last has ended.
    const isLast = running.size === 0;
    try {
      const step = await (await open()).end(sessionId, ids);
      if (step && isLast) logs.note("review", "files.changed", { toolCallId, toolName, ...changesForLog(step) });
    } catch (error) {
      warn(causeOf(error));
    }
  }

  async function after(ids: readonly string[] = [...running.keys()]): Promise<void> {
    if (ids[0] !== undefined) {
      const recording = record(ids[0], ids).finally(() => recordings.delete(recording));
      recordings.add(recording);
    }
    await Promise.all(recordings);
  }

  function wouldLose(file: string): string | undefined {
    if (!leaf || !hasContent(file)) return undefined;
    guarded = undefined;
    const omission = leaf.omission(file);
    const cause = (omission && CAUSES[omission]) ?? failure;
    return cause && !leaf.madeBy(sessionId, file) && !leaf.isInGit(file) ? cause : undefined;
  }

  return {
    store,
    before,
    after,
    async recovers(id, call, verdict) {
      if (failure === undefined || !(await before(id, call, verdict))) return false;
      await after([id]);
      return true;
    },
    isRunning: (id) => running.has(id),
    steps: async () => (await open()).steps(),
    plan: async (step) => (await open()).plan(step),
    async undo(plan, overwrite) {
      const session = sessionId || plan.step.session;
      const undone = await (await open()).undo(plan, { session, overwrite });
      if (undone.step) {
        logs.note("review", "files.restored", changesForLog(undone.step), session);
        for (const told of new Set([session, plan.step.session]))
          leaveNews(store, told, newsOf(plan.step, undone.step));
      }
      return undone;
    },
    news: () => takeNews(store, sessionId),
    keeper: { wouldLose, madeBySession: (path) => leaf?.madeBy(sessionId, path) ?? false },
    async catchUp() {
      const isBehind = !leaf || recordings.size > 0;
      await Promise.all([open(), ...recordings]);
      return isBehind;
    },
  };
}
