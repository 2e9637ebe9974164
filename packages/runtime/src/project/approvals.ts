import {
  type Approval,
  type ApprovalFile,
  type Lifetime,
  sessionApprovals,
  sessionEntry,
} from "@gatehouse/session-store";
import { messageOf } from "../unknown.ts";
import type { Notices, SessionStore } from "./ports.ts";

export interface HeldApproval {
  approval: Approval;
  lifetime: Lifetime;
}

/** The session's approvals, and the lasting ones that apply to its project. */
export interface Approvals {
  list(): HeldApproval[];
  /** The same array until an approval comes or goes. */
  current(): readonly Approval[];
  /** Why the file of lasting approvals grants nothing, if it cannot be used. */
  problem(): string | undefined;
  /** What cannot be saved for good holds for the session, and the user is told. */
  grant(approvals: readonly Approval[], lifetime: Lifetime): Promise<void>;
  revoke(held: HeldApproval): Promise<void>;
}

/** What `current` gives until there is an approval. */
export const NO_APPROVALS: readonly Approval[] = [];

interface ApprovalSources {
  session: SessionStore;
  lasting: ApprovalFile | undefined;
  /** The project's resolved folder. */
  project: string;
  notices: Notices | undefined;
}

export function openApprovals({ session, lasting, project, notices }: ApprovalSources): Approvals {
  const scopeOf = (lifetime: Lifetime) => (lifetime === "project" ? project : undefined);
  let inSession: HeldApproval[] | undefined;
  let known = NO_APPROVALS;

  function changeSession(change: Parameters<typeof sessionEntry>[0]): void {
    inSession = undefined;
    session.append(sessionEntry(change));
  }

  function list(): HeldApproval[] {
    inSession ??= sessionApprovals(session.read()).map((approval) => ({ approval, lifetime: "session" }));
    const saved = lasting?.read(project);
    if (saved?.problem) notices?.once(saved.problem);
    return [...inSession, ...(saved?.approvals ?? [])];
  }

  return {
    list,
    current() {
      const now = list().map(({ approval }) => approval);
      if (now.length !== known.length || now.some((approval, index) => approval !== known[index])) known = now;
      return known;
    },
    problem: () => lasting?.read(project).problem,
    async grant(approvals, lifetime) {
      if (lifetime !== "session" && lasting) {
        try {
          return await lasting.add(approvals, scopeOf(lifetime));
        } catch (error) {
          notices?.say(`The approval could not be saved, so it holds only for this session: ${messageOf(error)}`);
        }
      }
      changeSession({ added: approvals });
    },
    async revoke({ approval, lifetime }) {
      if (lifetime === "session") changeSession({ revoked: [approval] });
      else await lasting?.revoke(approval, scopeOf(lifetime));
    },
  };
}
