import type { PermissionsView } from "../commands/view.ts";
import { showAutoApprove } from "./auto-approve.ts";
import type { Session } from "./session.ts";

/** The session as `/permissions` sees it. Commands are registered before there is one. */
export function createView(session: () => Session): PermissionsView {
  return {
    policy: () => session().policy(),
    files: () => session().files,
    paths: () => session().gatekeeper.paths,
    approvals: () => session().approvals.list(),
    revoke: (held) => session().approvals.revoke(held),
    lastDecision: () => session().lastOutcome,
    autoApprove: () => session().memory.autoApprove,
    setAutoApprove(state) {
      session().memory.autoApprove = state;
      showAutoApprove(session());
    },
  };
}
