import type { PresetName } from "@gatehouse/rule-engine";
import type { Outcome, Project } from "@gatehouse/runtime";
import type { AutoApprove } from "../session/memory.ts";

/** What the commands need of the running extension. */
export interface PermissionsView {
  project: Project;
  sessionId: string;
  pickedMode(): PresetName | undefined;
  pickMode(mode: PresetName | undefined): void;
  /** Brings the status line up to date. */
  showStatus(): Promise<void>;
  lastDecision(): Outcome | undefined;
  autoApprove(): AutoApprove;
  setAutoApprove(state: AutoApprove): void;
}
