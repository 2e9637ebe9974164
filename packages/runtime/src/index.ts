export { withDeadline } from "./decide/deadline.ts";
export { createDecider, type Decider } from "./decide/decider.ts";
export { explainError } from "./decide/outcomes.ts";
export type { Asker, AskPorts, Authorization } from "./decide/ports.ts";
export type { Answer, Prompt } from "./decide/prompt.ts";
export type { RecentCalls } from "./decide/repeats.ts";
export { askKeys, asksOf, type Outcome, type Request, type Resolution, unlessAborted } from "./decide/request.ts";
export { isUnconfigured } from "./decide/shortcut.ts";
export { type History, readHistory } from "./log/history.ts";
export type { Logs } from "./log/logs.ts";
export type { Approvals, HeldApproval } from "./project/approvals.ts";
export { type JudgeAs, SKILL_COMMAND } from "./project/judge.ts";
export { type Machine, thisMachine } from "./project/machine.ts";
export type { HostContext, Notices, SessionStore } from "./project/ports.ts";
export { openProject, type Project, type ProjectOptions } from "./project/project.ts";
export { assumedWalls } from "./project/sandbox.ts";
export { isSandboxChoice } from "./project/sandbox-choice.ts";
export { fileStore } from "./project/stores.ts";
export { chooseStep, NO_STEPS } from "./undo/choose.ts";
export { isUndoOn, type ProjectUndo } from "./undo/keeper.ts";
export { describePlan, filesOf, stepLine, undoneLines } from "./undo/wording.ts";
export { fieldOf, isRecord, messageOf } from "./unknown.ts";
export { approvalLines, approvalsReport, type Granted, listGranted } from "./wording/approvals-report.ts";
export {
  approve,
  type Choice,
  changeOffer,
  choicesOf,
  deny,
  describeOffers,
  GRANTS_TITLE,
  isLifetime,
  isShortcut,
  LABELS,
  type Offer,
  offersOf,
  patternOf,
  type Question,
  questionsOf,
  SHORTCUT_EFFECTS,
  titleOf,
} from "./wording/choices.ts";
export { closingLines } from "./wording/closing-lines.ts";
export { describeApproval } from "./wording/grant-label.ts";
export { historyReport } from "./wording/history-report.ts";
export { previewOf } from "./wording/preview.ts";
export { promptLines } from "./wording/prompt-lines.ts";
export {
  decisionReport,
  filesReport,
  rulesReport,
} from "./wording/reports.ts";
export { askBySelect, type SelectUi } from "./wording/select-dialog.ts";
export { formatCount, inertJson, oneLine, plural, shorten, withTilde } from "./wording/text.ts";
