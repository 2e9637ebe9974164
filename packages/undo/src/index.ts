export { DEFAULT_LIMITS } from "./store.ts";
export type {
  Call,
  Change,
  Entry,
  Kept,
  Limits,
  Omission,
  Outcome,
  Plan,
  PlannedChange,
  Step,
  Undo,
  Undone,
  UndoOptions,
} from "./types.ts";
export { openUndo } from "./undo.ts";
