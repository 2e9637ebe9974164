import type { Verdict } from "@gatehouse/gates";
import { isOwnConfig } from "@gatehouse/rule-engine";
import { type Approval, covers, proposeGrant } from "@gatehouse/session-store";
import type { Project } from "../project/project.ts";
import { asSandboxed, SANDBOX_CHOICE, yieldsToSandbox } from "../project/sandbox-choice.ts";
import { isUndoOn } from "../undo/keeper.ts";
import type { ShortcutKind } from "./prompt.ts";
import { asksOf, type Request } from "./request.ts";

/** One lasting answer that spares a user with no config most later dialogs in this project. */
export interface Shortcut {
  kind: ShortcutKind;
  approval: Approval;
  /** What the user is told on taking it. */
  told: string;
}

const UNDO = "`/permissions undo` puts back what a call changed";

/** Whether the user has made no choice of their own yet, so that a dialog may offer a shortcut. */
export function isUnconfigured(project: Project): boolean {
  const policy = project.policy();
  return !project.mode() && !policy.scopes.some(isOwnConfig) && yieldsToSandbox(policy) && isUndoOn(policy);
}

async function sandboxShortcut(project: Project, { call, agentName }: Request): Promise<Shortcut | undefined> {
  const { action } = await project.judge(call, { policy: asSandboxed(project.policy(agentName)) });
  const told =
    "In this project, edits and confined commands no longer ask. Secrets, the network and the outside still do.\n" +
    `${UNDO}, and \`/permissions revoke sandbox\` ends this.`;
  return action === "allow" ? { kind: "sandbox", approval: SANDBOX_CHOICE, told } : undefined;
}

function editsShortcut({ paths, sandbox }: Project, verdict: Verdict): Shortcut | undefined {
  const path = paths.resolve(paths.cwd);
  // For a folder as wide as the home folder, this grants no more than that one path.
  const grant = proposeGrant({ kind: "path", path, access: "write", folder: true, alone: false }, paths);
  const approval = { rule: { surface: "path_write", pattern: "*" }, grant };
  const spares = asksOf(verdict).every(({ ask }) => ask && covers(approval, ask.proposal.rule, ask.subject, paths));
  if (grant.kind !== "folder" || !spares) return undefined;
  const problem = sandbox.state()?.problem;
  const told = [
    `In this project, edits no longer ask. ${UNDO}, and \`/permissions revoke\` ends this.`,
    problem && `Commands still ask, because there is no sandbox: ${problem.message}.`,
    problem?.mend && `To get one, run this and restart: ${problem.mend}`,
  ];
  return { kind: "edits", approval, told: told.filter(Boolean).join("\n") };
}

/** The shortcut that would have spared this dialog. A subagent's call is not this session's to confine. */
export async function shortcutFor(project: Project, request: Request, verdict: Verdict): Promise<Shortcut | undefined> {
  if (request.requester || !isUnconfigured(project)) return undefined;
  if (await project.canConfine()) return sandboxShortcut(project, request);
  const { message, mend } = project.sandbox.state()?.problem ?? {};
  if (mend && request.call.tool === "bash") {
    const tip = `With a sandbox, most commands need no question, but ${message}.`;
    project.notices?.once(`${tip}\nTo get one, run this and restart: ${mend}`, "info");
  }
  return editsShortcut(project, verdict);
}
