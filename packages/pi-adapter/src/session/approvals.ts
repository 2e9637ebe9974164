import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import {
  type Approval,
  type Lifetime,
  openApprovalFile,
  SESSION_ENTRY_TYPE,
  sessionApprovals,
  sessionEntry,
} from "@gatehouse/session-store";
import type { HeldApproval } from "../commands/view.ts";
import { messageOf } from "../errors.ts";
import { onAnyBranch } from "./branch.ts";
import type { Notices } from "./notices.ts";

/**
 * The session's approvals, and the lasting ones that apply to its project. They belong to no branch: going back in
 * the conversation neither loses one nor brings back one that was revoked.
 */
export interface Approvals {
  list(): HeldApproval[];
  /** The same array until an approval comes or goes. */
  current(): readonly Approval[];
  grant(approvals: readonly Approval[], lifetime: Lifetime): Promise<void>;
  revoke(held: HeldApproval): Promise<void>;
}

interface ApprovalSources {
  pi: ExtensionAPI;
  ctx: ExtensionContext;
  notices: Notices;
  file: string;
  /** The project's resolved folder. */
  project: string;
}

export function openApprovals({ pi, ctx, notices, file, project }: ApprovalSources): Approvals {
  const lasting = openApprovalFile(file);
  const scopeOf = (lifetime: Lifetime) => (lifetime === "project" ? project : undefined);
  let inSession: HeldApproval[] | undefined;
  let known: readonly Approval[] = [];

  function changeSession(change: Parameters<typeof sessionEntry>[0]): void {
    inSession = undefined;
    pi.appendEntry(SESSION_ENTRY_TYPE, sessionEntry(change));
  }

  function list(): HeldApproval[] {
    inSession ??= sessionApprovals(onAnyBranch(ctx, SESSION_ENTRY_TYPE)).map((approval) => ({
      approval,
      lifetime: "session",
    }));
    const { approvals, problem } = lasting.read(project);
    if (problem) notices.once(problem);
    return [...inSession, ...approvals];
  }

  return {
    list,
    current() {
      const now = list().map(({ approval }) => approval);
      if (now.length !== known.length || now.some((approval, index) => approval !== known[index])) known = now;
      return known;
    },
    async grant(approvals, lifetime) {
      if (lifetime !== "session") {
        try {
          return await lasting.add(approvals, scopeOf(lifetime));
        } catch (error) {
          notices.say(`The approval could not be saved, so it holds only for this session: ${messageOf(error)}`);
        }
      }
      changeSession({ added: approvals });
    },
    async revoke({ approval, lifetime }) {
      if (lifetime === "session") changeSession({ revoked: [approval] });
      else await lasting.revoke(approval, scopeOf(lifetime));
    },
  };
}
