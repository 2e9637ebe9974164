import { basename, dirname } from "node:path";
import type { Gatekeeper } from "@gatehouse/gates";
import {
  type Approval,
  type ApprovalFile,
  type Lifetime,
  sessionApprovals,
  sessionEntry,
} from "@gatehouse/session-store";
import { messageOf } from "../unknown.ts";
import { groupBy } from "../wording/group-by.ts";
import type { Notices, SessionStore } from "./ports.ts";
import { isSandboxChoice } from "./sandbox-choice.ts";

export interface HeldApproval {
  approval: Approval;
  lifetime: Lifetime;
}

/** The session's approvals, and the lasting ones that apply to its project. */
export interface Approvals {
  list(): HeldApproval[];
  /** The same array until an approval comes or goes. */
  current(): readonly Approval[];
  /** Whether the user has chosen to work in a sandbox in this project. */
  choseSandbox(): boolean;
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
  repository: Gatekeeper["repository"];
  notices: Notices | undefined;
}

/** A command is the same in every folder of a repository. A path is not, and neither is an exact command. */
const travels = ({ grant }: Approval): boolean => grant.kind === "prefix";

/** The folder under which a repository's commands are kept, which all its worktrees agree on, and then its own root. */
function sharedFolders(repository: ReturnType<Gatekeeper["repository"]>): string[] {
  if (!repository) return [];
  const { id, root } = repository;
  return [...new Set([basename(id) === ".git" ? dirname(id) : id, root])];
}

export function openApprovals({ session, lasting, project, repository, notices }: ApprovalSources): Approvals {
  let folders: string[] | undefined;
  function shared(): string[] {
    folders ??= sharedFolders(repository());
    return folders;
  }
  const elsewhere = (): string[] => shared().filter((folder) => folder !== project);
  let inSession: HeldApproval[] | undefined;
  let known = NO_APPROVALS;

  function changeSession(change: Parameters<typeof sessionEntry>[0]): void {
    inSession = undefined;
    session.append(sessionEntry(change));
  }

  function ofSession(): HeldApproval[] {
    inSession ??= sessionApprovals(session.read()).map((approval) => ({ approval, lifetime: "session" }));
    return inSession;
  }

  function list(): HeldApproval[] {
    const saved = lasting?.read(project);
    if (saved?.problem) notices?.once(saved.problem);
    const commands = elsewhere()
      .flatMap((folder) => lasting?.read(folder).approvals ?? [])
      .filter(({ approval, lifetime }) => lifetime === "project" && travels(approval));
    return [...ofSession(), ...commands, ...(saved?.approvals ?? [])];
  }

  return {
    list,
    current() {
      const now = list().map(({ approval }) => approval);
      if (now.length !== known.length || now.some((approval, index) => approval !== known[index])) known = now;
      return known;
    },
    choseSandbox: () =>
      [ofSession(), lasting?.read(project).approvals ?? []].some((held) =>
        held.some(({ approval }) => isSandboxChoice(approval)),
      ),
    problem: () => lasting?.read(project).problem,
    async grant(approvals, lifetime) {
      if (lifetime !== "session" && lasting) {
        try {
          const folderOf = (approval: Approval) => (travels(approval) && shared()[0]) || project;
          if (lifetime === "everywhere") return await lasting.add(approvals, undefined);
          for (const group of groupBy(approvals, folderOf)) await lasting.add(group, folderOf(group[0]));
          return;
        } catch (error) {
          notices?.say(`The approval could not be saved, so it holds only for this session: ${messageOf(error)}`);
        }
      }
      changeSession({ added: approvals });
    },
    async revoke({ approval, lifetime }) {
      if (lifetime === "session") changeSession({ revoked: [approval] });
      else if (lifetime === "everywhere") await lasting?.revoke(approval, undefined);
      else
        for (const folder of [project, ...(travels(approval) ? elsewhere() : [])])
          await lasting?.revoke(approval, folder);
    },
  };
}
