import type { Project } from "../project/project.ts";
import { settleAndKeep } from "../undo/around.ts";
import { type Attendance, createAttendance } from "./attendance.ts";
import { byError } from "./outcomes.ts";
import type { AskPorts } from "./ports.ts";
import { createQueue } from "./queue.ts";
import { createRepeats } from "./repeats.ts";
import type { Outcome, Request } from "./request.ts";
import { settle } from "./settle.ts";
import { addToTally, emptyTally, type Tally } from "./tally.ts";

/** Decides one session's calls. */
export interface Decider {
  /**
   * Judges a call, asks if need be, and logs it. It may run unless the outcome has `block`. An error blocks it.
   * The state before it is kept: report its end to `project.undo.after`.
   */
  decide(request: Omit<Request, "id">): Promise<Outcome>;
  last(): Outcome | undefined;
  /** The `stop` of any outcome since this was last asked, for a host that can end a run only between calls. */
  takeStop(): string | undefined;
  tally: Readonly<Tally>;
  attendance: Attendance;
  /** The user has sent the model a message: they are back, and its refused calls are counted anew. */
  userSpoke(): void;
}

const PROCESS_TAG = `${Date.now().toString(36)}-${process.pid.toString(36)}`;
let serial = 0;

export function createDecider(project: Project, ports: AskPorts): Decider {
  const { logs, notices } = project;
  const attendance = createAttendance(notices);
  const shared = { ports, project, attendance, queue: createQueue() };
  const repeats = createRepeats(ports.recent);
  const tally = emptyTally();
  let last: Outcome | undefined;
  let pendingStop: string | undefined;

  async function outcomeOf(request: Request): Promise<Outcome> {
    const judge = request.judge ?? (() => project.judge(request.call, { agentName: request.agentName }));
    try {
      return await settleAndKeep(project.undo, request, judge, (verdict) =>
        settle({ ...shared, request, judge }, verdict),
      );
    } catch (error) {
      return byError(request.call, error);
    }
  }

  function log({ id, toolCallId, agentName, requester }: Request, outcome: Outcome): void {
    const { verdict, resolution, decidedBy, reason, stop } = outcome;
    const entry = { requestId: id, toolCallId, agentName, verdict, resolution, decidedBy, reason };
    logs.record(entry, requester?.sessionId);
    if (stop) logs.note("review", "run.stopped", { requestId: id, reason: stop });
  }

  return {
    async decide(asked) {
      const request = { ...asked, id: `${PROCESS_TAG}-${++serial}` };
      const settled = await outcomeOf(request);
      // A subagent counts its own repeats.
      const outcome = request.requester ? settled : repeats.count(request.call, settled);
      last = outcome;
      pendingStop ??= outcome.stop;
      addToTally(tally, outcome);
      ports.onOutcome?.(request, outcome);
      if (outcome.verdict.action !== "allow") log(request, outcome);
      return outcome;
    },
    last: () => last,
    takeStop() {
      const stop = pendingStop;
      pendingStop = undefined;
      return stop;
    },
    tally,
    attendance,
    userSpoke() {
      attendance.returned();
      repeats.reset();
      pendingStop = undefined;
    },
  };
}
