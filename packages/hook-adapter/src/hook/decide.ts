import { redact, type Verdict } from "@gatehouse/gates";
import { type Answer, createDecider, isUndoOn, type Outcome, previewOf, promptLines } from "@gatehouse/runtime";
import type { Fields, HookAgent, Reply, Translation } from "../agents/agent.ts";
import { textOf } from "../agents/fields.ts";
import { askOf, closeAsk, leaveAsk, noteHanded, returnAnswers, takeAnswer, type WaitingAsk } from "../asks/asks.ts";
import { callsOf, judgeCalls } from "./judge.ts";
import { textField, toolUseOf } from "./protocol.ts";
import type { Session } from "./session.ts";

const UNCONFINED =
  "Only Pi's commands run in the sandbox. Here they are judged as if none were set, and `sandboxed` acts as `standard` for them.";

/** One event, and the session that it belongs to. */
export interface Occasion {
  agent: HookAgent;
  event: Fields;
  session: Session;
  notes: readonly string[];
}

/** A command that turns out to be a patch is reported twice, and ends as the patch. */
export function useIdOf(event: Fields): string | undefined {
  return (event.tool_name === "apply_patch" && textOf(event.parent_tool_use_id)) || textOf(event.tool_use_id);
}

/** Whether the policy has spoken of this very tool, and not only of any tool. */
function isNamed({ findings }: Verdict, tool: string): boolean {
  return findings.some(({ rule, approvedBy }) => approvedBy !== undefined || rule.surface === tool);
}

function skipsOwnPrompt({ agent, event }: Occasion, { isWhole }: Translation, outcome: Outcome): boolean {
  // In plan mode the user has asked for nothing to change, whatever the policy allows.
  if (!agent.prompts || event.permission_mode === "plan") return false;
  return isWhole || isNamed(outcome.verdict, String(event.tool_name));
}

function promptText({ id, prompt }: WaitingAsk, home: string): string {
  // The agent shows the call itself, and may give this text to its model.
  const [, ...questions] = promptLines({ verdict: { ...redact(prompt.verdict), command: undefined } }, home);
  const remembering = `To allow it for longer, or where nobody can answer here, the user can run: gatehouse approve ${id}`;
  return ["Gatehouse asks about this call:", ...questions, remembering].join("\n");
}

export async function decide(occasion: Occasion): Promise<Reply> {
  const { agent, event, session, notes } = occasion;
  const { project, recent } = session;
  const use = toolUseOf(event);
  const translation = agent.translate(use);
  const policy = project.policy();
  const calls = callsOf(translation, use.name, policy);
  const [call] = calls;
  if (!call) return {};
  if (policy.settings.sandbox) project.notices?.once(UNCONFINED);
  // Otherwise a write is judged twice, before and after undo has loaded.
  if (isUndoOn(policy) && calls.some(({ tool }) => tool === "write" || tool === "edit")) await project.undo.catchUp();

  const toolCallId = useIdOf(event) ?? crypto.randomUUID();
  const where = {
    agent: agent.id,
    session: textField(event, "session_id"),
    root: project.cwd,
    cwd: call.cwd ?? use.cwd,
  };
  let waiting: WaitingAsk | undefined;
  async function ask(_request: unknown, verdict: Verdict): Promise<Answer> {
    const preview = translation.preview ?? (call && verdict.command === undefined ? previewOf(call, false) : undefined);
    const asked = askOf({ ...where, calls, prompt: { verdict, preview } });
    const answer = takeAnswer(asked, toolCallId, project);
    if (answer) {
      closeAsk(asked, project);
      return answer;
    }
    waiting = asked;
    leaveAsk(asked, project);
    if (agent.prompts) {
      noteHanded(asked, toolCallId, project);
      return { kind: "handed" };
    }
    const how = `The user can run \`gatehouse approve ${asked.id}\` in a terminal of their own`;
    return { kind: "unanswered", cause: `${agent.profile.name} cannot ask. ${how}; then make exactly this call again` };
  }

  const decider = createDecider(project, { asker: () => ({ who: "user", ask }), recent });
  const outcome = await decider.decide({ call, toolCallId, judge: () => judgeCalls(calls, project, notes) });
  if (outcome.block !== undefined) {
    if (waiting && toolCallId !== event.tool_use_id) returnAnswers(where.session, toolCallId, project);
    const forUser = waiting && `Gatehouse: to answer for this call, run \`gatehouse approve ${waiting.id}\``;
    return { decision: { action: "deny", reason: outcome.block }, stop: outcome.stop, forUser };
  }
  if (waiting) return { decision: { action: "ask", reason: promptText(waiting, project.home) } };
  if (!skipsOwnPrompt(occasion, translation, outcome)) return {};
  return { decision: { action: "allow", reason: "Gatehouse allows this call." } };
}
