import type { Verdict } from "@gatehouse/gates";
import { asksOf, type Outcome, type Request } from "../decide/request.ts";
import type { ProjectUndo } from "./keeper.ts";

const asksForUndo = (verdict: Verdict): boolean => asksOf(verdict).some(({ gate }) => gate === "undo");

/** Settles a call and, if it is to run, keeps the state before it. A call whose files cannot be kept is judged anew. */
export async function settleAndKeep(
  undo: ProjectUndo,
  { id, toolCallId = id, call, requester }: Request,
  judge: () => Promise<Verdict>,
  settle: (verdict: Verdict) => Promise<Outcome>,
): Promise<Outcome> {
  let verdict = await judge();
  // A subagent keeps its own state.
  if (requester) return settle(verdict);
  if (asksForUndo(verdict) && (await undo.recovers(toolCallId, call, verdict))) verdict = await judge();
  const outcome = await settle(verdict);
  if (outcome.block !== undefined || (await undo.before(toolCallId, call, outcome.verdict))) return outcome;
  if (asksForUndo(outcome.verdict)) return outcome;
  const now = await judge();
  return asksForUndo(now) ? settle(now) : outcome;
}
