import { visibleText } from "@gatehouse/gates";
import { explainError, fieldOf, type Machine, messageOf, thisMachine } from "@gatehouse/runtime";
import type { Environment, Fields, HookAgent, Reply } from "../agents/agent.ts";
import { textOf } from "../agents/fields.ts";
import { hookAgent } from "../agents/index.ts";
import { closeAsk, takeHanded } from "../asks/asks.ts";
import { decide, type Occasion, useIdOf } from "./decide.ts";
import {
  blockedResult,
  CALL_EVENT,
  folderIn,
  type HookResult,
  PROMPT_EVENT,
  parseEvent,
  resultOf,
  textField,
} from "./protocol.ts";
import { forgetOldSessions, openSession } from "./session.ts";

/** How long the agent is told to wait. The hook gives up well before, so that it can say why. */
export const AGENT_TIMEOUT_SECONDS = 60;
const DEADLINE_MS = 45_000;
const INPUT_DEADLINE_MS = 10_000;
const MAX_INPUT_MEGABYTES = 64;

export interface HookOptions {
  /** These three default to this process's. */
  env?: Environment;
  cwd?: string;
  machine?: Machine;
  deadlineMs?: number;
}

async function within<Value>(milliseconds: number, fault: string, work: Promise<Value>): Promise<Value> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`${fault} within ${milliseconds / 1000} s`)), milliseconds);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

async function readInput(input: AsyncIterable<Uint8Array>): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of input) {
    size += chunk.length;
    if (size > MAX_INPUT_MEGABYTES * 2 ** 20) throw new Error(`the hook's input is over ${MAX_INPUT_MEGABYTES} MB`);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function occasionOf(agent: HookAgent, event: Fields, options: HookOptions): Occasion {
  const { env = process.env, cwd = process.cwd(), machine = thisMachine() } = options;
  const root = folderIn(agent.projectOf(event, env, cwd));
  const { output = [], notes = [] } = agent.sessionFolders?.(event, { home: machine.home, cwd: root, env }) ?? {};
  const server = textOf(fieldOf(event.mcp_server, "name"));
  const commandEnv = Object.fromEntries(Object.entries(env).filter(([name]) => !agent.hookVariables.includes(name)));
  const session = openSession({
    agent,
    id: textField(event, "session_id"),
    root,
    machine,
    gates: { env: commandEnv, infrastructureDirs: output },
    mcpServers: server ? [server] : [],
  });
  return { agent, event, session, notes };
}

async function endCall(toolCallId: string, { event, session: { project, recent } }: Occasion): Promise<void> {
  const ask = takeHanded(textField(event, "session_id"), toolCallId, project);
  if (ask) {
    const { id: requestId, prompt } = ask;
    project.logs.record({
      requestId,
      toolCallId,
      verdict: prompt.verdict,
      resolution: "user_approved",
      decidedBy: "user",
    });
    closeAsk(ask, project);
    recent.write([]);
  }
  await project.undo.after([toolCallId]);
}

async function replyTo(name: string, occasion: Occasion): Promise<Reply> {
  const { project, recent } = occasion.session;
  if (name === CALL_EVENT) return decide(occasion);
  if (name === PROMPT_EVENT) {
    if (recent.read().length > 0) recent.write([]);
    forgetOldSessions(project);
  } else {
    const id = useIdOf(occasion.event);
    if (id) await endCall(id, occasion);
  }
  return { forModel: project.undo.news() };
}

/** Answers one event of an agent. It never rejects: a call that cannot be judged in time is blocked. */
export async function runHook(
  agentId: string | undefined,
  input: string | AsyncIterable<Uint8Array>,
  options: HookOptions = {},
): Promise<HookResult> {
  const { deadlineMs = DEADLINE_MS } = options;
  let isReport = false;
  try {
    const agent = hookAgent(agentId);
    const inputMs = Math.min(deadlineMs, INPUT_DEADLINE_MS);
    const text = typeof input === "string" ? input : await within(inputMs, "the input did not end", readInput(input));
    const event = parseEvent(text);
    const name = textField(event, "hook_event_name");
    isReport = name === PROMPT_EVENT || agent.endEvents.includes(name);
    if (!isReport && name !== CALL_EVENT) throw new Error(`the hook is not for the event ${name}`);
    const occasion = occasionOf(agent, event, options);
    const reply = await within(deadlineMs, "there was no verdict", replyTo(name, occasion));
    const forUser = [occasion.session.said(), reply.forUser].filter(Boolean).join("\n");
    const kind = [name, /^[a-z]{1,20}/i.exec(String(event.tool_name)), reply.decision?.action].join(":");
    return { ...resultOf(agent, name, { ...reply, forUser }), kind };
  } catch (error) {
    // After a call there is nothing left to block, and a block of the user's message would discard it.
    if (isReport) return { stdout: "", stderr: `Gatehouse: ${visibleText(messageOf(error))}\n`, exitCode: 1 };
    return blockedResult(visibleText(explainError(error)));
  }
}
