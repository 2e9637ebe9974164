import type { Outcome, Project } from "@gatehouse/runtime";
import type { AutoApprove } from "../session/memory.ts";

/** What the commands need of the running extension. */
export interface PermissionsView {
  project: Project;
  lastDecision(): Outcome | undefined;
  autoApprove(): AutoApprove;
  setAutoApprove(state: AutoApprove): void;
}
