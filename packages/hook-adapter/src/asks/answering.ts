import { type Answer, asksOf, type Machine, type Project, type Prompt, thisMachine } from "@gatehouse/runtime";
import type { ApprovalPaths } from "@gatehouse/session-store";
import type { Environment } from "../agents/agent.ts";
import { hookAgent } from "../agents/index.ts";
import { judgeCalls } from "../hook/judge.ts";
import { openSession } from "../hook/session.ts";
import { askOf, closeAsk, leaveAnswer, type WaitingAsk } from "./asks.ts";

/** A waiting ask, ready to be put to the user. */
export interface OpenAsk {
  agentName: string;
  prompt: Prompt;
  paths: ApprovalPaths;
  /** Stores the answer where the agent's next call finds it. Gives what else the user has to be told. */
  answer(answer: Answer): Promise<string | undefined>;
}

const hasUnremembered = ({ verdict }: Prompt): boolean => asksOf(verdict).some(({ ask }) => !ask);

/** What could be remembered of a command that uses a variable was not stored. It is the same here if the values are. */
async function promptOf(ask: WaitingAsk, project: Project): Promise<Prompt> {
  if (!hasUnremembered(ask.prompt)) return ask.prompt;
  const prompt = { ...ask.prompt, verdict: await judgeCalls(ask.calls, project, []) };
  return askOf({ ...ask, prompt }).question === ask.question ? prompt : ask.prompt;
}

/** Rejects if `env` is that of a command which the asking session runs. */
export async function openAsk(ask: WaitingAsk, env: Environment, machine: Machine = thisMachine()): Promise<OpenAsk> {
  const agent = hookAgent(ask.agent);
  if (agent.sessionVariables.some((name) => env[name] === ask.session))
    throw new Error(`${agent.profile.name} cannot approve its own call: run this in a terminal of your own`);
  const { project, recent, said } = openSession({ agent, id: ask.session, root: ask.root, machine, gates: { env } });
  const prompt = await promptOf(ask, project);
  return {
    agentName: agent.profile.name,
    prompt: { ...prompt, isUnseen: true },
    paths: project.paths,
    async answer(answer) {
      if (answer.kind === "approve") {
        await project.approvals.grant(answer.approvals, answer.lifetime);
        const entry = { requestId: ask.id, verdict: prompt.verdict, decidedBy: "user" };
        project.logs.record({ ...entry, resolution: "user_approved_for_session" });
        // What nothing can remember is part of the call that was approved, and so passes once.
        if (hasUnremembered(prompt)) leaveAnswer(ask, { kind: "once" }, machine);
      } else if (answer.kind === "once" || answer.kind === "deny") leaveAnswer(ask, answer, machine);
      closeAsk(ask, machine);
      recent.write([]);
      return said();
    },
  };
}
