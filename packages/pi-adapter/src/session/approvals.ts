import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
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
import type { BranchReader } from "./branch.ts";
import type { Notices } from "./notices.ts";

/** The approvals of the session's current branch, and the lasting ones that apply to its project. */
export interface Approvals {
  list(): HeldApproval[];
  /** The same array until an approval comes or goes. */
  current(): readonly Approval[];
  grant(approvals: readonly Approval[], lifetime: Lifetime): Promise<void>;
  revoke(held: HeldApproval): Promise<void>;
}

interface ApprovalSources {
  pi: ExtensionAPI;
  branch: BranchReader;
  notices: Notices;
  file: string;
  /** The project's resolved folder. */
  project: string;
}

export function openApprovals({ pi, branch, notices, file, project }: ApprovalSources): Approvals {
  const lasting = openApprovalFile(file);
  const scopeOf = (lifetime: Lifetime) => (lifetime === "project" ? project : undefined);
  let entries: readonly unknown[] | undefined;
  let inSession: HeldApproval[] = [];
  let known: readonly Approval[] = [];

  function list(): HeldApproval[] {
    if (entries !== branch(SESSION_ENTRY_TYPE)) {
      entries = branch(SESSION_ENTRY_TYPE);
      inSession = sessionApprovals([...entries]).map((approval) => ({ approval, lifetime: "session" }));
    }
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
      pi.appendEntry(SESSION_ENTRY_TYPE, sessionEntry({ added: approvals }));
    },
    async revoke({ approval, lifetime }) {
      if (lifetime === "session") pi.appendEntry(SESSION_ENTRY_TYPE, sessionEntry({ revoked: [approval] }));
      else await lasting.revoke(approval, scopeOf(lifetime));
    },
  };
}
