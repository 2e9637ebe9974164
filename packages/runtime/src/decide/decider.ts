import type { Project } from "../project/project.ts";
import { byError } from "./outcomes.ts";
import type { AskPorts } from "./ports.ts";
import { createQueue } from "./queue.ts";
import type { Outcome, Request } from "./request.ts";
import { settle } from "./settle.ts";

/** Decides one session's calls. */
export interface Decider {
  /** Judges a call, asks if need be, and logs it. It may run unless the outcome has `block`. An error blocks it. */
  decide(request: Omit<Request, "id">): Promise<Outcome>;
  last(): Outcome | undefined;
}

const PROCESS_TAG = `${Date.now().toString(36)}-${process.pid.toString(36)}`;
let serial = 0;

export function createDecider(project: Project, ports: AskPorts): Decider {
  const queue = createQueue();
  let last: Outcome | undefined;

  async function outcomeOf(request: Request): Promise<Outcome> {
    const judge = request.judge ?? (() => project.judge(request.call, { agentName: request.agentName }));
    try {
      return await settle({ request, judge, ports, queue, approvals: project.approvals }, await judge());
    } catch (error) {
      return byError(request.call, error);
    }
  }

  function log({ id, toolCallId, agentName, requester }: Request, outcome: Outcome): void {
    const { verdict, resolution, decidedBy, reason } = outcome;
    const asker = { requestId: id, toolCallId, agentName, sessionId: requester?.sessionId };
    project.logs.record({ ...asker, verdict, resolution, decidedBy, reason });
  }

  return {
    async decide(asked) {
      const request = { ...asked, id: `${PROCESS_TAG}-${++serial}` };
      const outcome = await outcomeOf(request);
      last = outcome;
      ports.onOutcome?.(request, outcome);
      if (outcome.verdict.action !== "allow") log(request, outcome);
      return outcome;
    },
    last: () => last,
  };
}
