// An ask that a hook could not put to the user waits in a file, and so does an answer that holds for one call.
import { existsSync, renameSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { redact, type ToolCall, type Verdict } from "@gatehouse/gates";
import { type Answer, askKeys, deny, fieldOf, type Machine, type Prompt } from "@gatehouse/runtime";
import type { Fields } from "../agents/agent.ts";
import { textOf } from "../agents/fields.ts";
import { digestOf } from "../digest.ts";
import { nameOf, readState, stateFolder, sweep, writeState } from "../hook/state.ts";

const ASK_KEPT_MS = 24 * 3_600_000;
const ANSWER_KEPT_MS = 3_600_000;
const ID_LENGTH = 8;

/** A call that waits for `gatehouse approve`. */
export interface WaitingAsk {
  id: string;
  /** The agent's id. */
  agent: string;
  session: string;
  /** The project's root. */
  root: string;
  /** The folder in which the call runs. */
  cwd: string;
  calls: readonly ToolCall[];
  /** Its verdict holds no value of an environment variable. */
  prompt: Prompt;
  /** A digest of the agent, the project, the call, and all that it asks about. */
  question: string;
}

type Asked = Pick<WaitingAsk, "agent" | "session" | "root" | "cwd" | "calls" | "prompt">;

/** The id changes with anything that the user would be shown, so that it never comes to mean another call. */
export function askOf(asked: Asked): WaitingAsk {
  const { agent, session, root, calls, prompt } = asked;
  const question = digestOf([agent, root, calls, prompt.preview, questionsIn(prompt.verdict)]);
  const id = digestOf([question, session]).slice(0, ID_LENGTH);
  return { ...asked, id, question, prompt: { ...prompt, verdict: redact(prompt.verdict) } };
}

/** With where each path leads, since a link can be pointed elsewhere while the ask waits. */
function questionsIn(verdict: Verdict): unknown {
  return [askKeys(verdict), verdict.findings.flatMap(({ ask }) => ask?.subject ?? [])];
}

const askFile = ({ agentDir }: Machine, id: string): string => join(stateFolder(agentDir, "asks"), `${id}.json`);
const answerFile = ({ agentDir }: Machine, name: string): string =>
  join(stateFolder(agentDir, "answers"), `${name}.json`);

export function leaveAsk(ask: WaitingAsk, machine: Machine): void {
  writeState(askFile(machine, ask.id), ask);
  sweep(stateFolder(machine.agentDir, "asks"), ASK_KEPT_MS);
}

function isAsk(value: Fields | undefined): value is Fields & WaitingAsk {
  const texts = ["id", "agent", "session", "root", "cwd", "question"].every((key) => textOf(value?.[key]));
  return texts && Array.isArray(value?.calls) && Array.isArray(fieldOf(fieldOf(value?.prompt, "verdict"), "findings"));
}

/** Oldest first. */
export function waitingAsks({ agentDir }: Machine): WaitingAsk[] {
  return sweep(stateFolder(agentDir, "asks"), ASK_KEPT_MS).map(readState).filter(isAsk);
}

export function closeAsk({ id }: WaitingAsk, machine: Machine): void {
  rmSync(askFile(machine, id), { force: true });
}

const handedFile = ({ agentDir }: Machine, session: string, useId: string): string =>
  join(stateFolder(agentDir, "handed"), `${nameOf(`${session}--${useId}`)}.json`);

/** Notes that the agent has put an ask to the user, so that the call's end can be taken for their yes. */
export function noteHanded(ask: WaitingAsk, useId: string, machine: Machine): void {
  writeState(handedFile(machine, ask.session, useId), { ...ask, calls: [], prompt: { verdict: ask.prompt.verdict } });
  sweep(stateFolder(machine.agentDir, "handed"), ASK_KEPT_MS);
}

export function takeHanded(session: string, useId: string, machine: Machine): WaitingAsk | undefined {
  const file = handedFile(machine, session, useId);
  const ask = readState(file);
  if (!isAsk(ask)) return undefined;
  rmSync(file, { force: true });
  return ask;
}

/** It is for the same question from any session, since a run with no terminal has ended by the time that it is answered. */
export function leaveAnswer({ question }: WaitingAsk, answer: { kind: "once" | "deny" }, machine: Machine): void {
  writeState(answerFile(machine, question), answer);
}

const takenBy = (session: string, useId: string): string => `taken-${digestOf([session, useId])}-`;

/** For a use that took an answer, and was then blocked at its next report: its retry needs that answer again. */
export function returnAnswers(session: string, useId: string, machine: Machine): void {
  const taken = takenBy(session, useId);
  for (const file of sweep(stateFolder(machine.agentDir, "answers"), ANSWER_KEPT_MS))
    if (basename(file).startsWith(taken)) renameSync(file, file.replace(taken, ""));
}

/**
 * Uses up the answer to an ask, if one is there. Of calls that race for it, one gets it. `useId` names the tool's use,
 * which may come again: through a second registration, or as the patch that a command turned out to be.
 */
export function takeAnswer({ question, session }: WaitingAsk, useId: string, machine: Machine): Answer | undefined {
  sweep(stateFolder(machine.agentDir, "answers"), ANSWER_KEPT_MS);
  const taken = answerFile(machine, takenBy(session, useId) + question);
  try {
    renameSync(answerFile(machine, question), taken);
  } catch {
    if (!existsSync(taken)) return undefined;
  }
  const answer = readState(taken);
  if (answer?.kind === "deny") return deny(textOf(answer.reason));
  return answer?.kind === "once" ? { kind: "once" } : undefined;
}
