import { redact, statementsOf } from "@gatehouse/gates";
import type { Outcome } from "./request.ts";

const KINDS_KEPT = 200;

/** What a session's calls came to. */
export interface Tally {
  calls: number;
  blocked: number;
  /** How often each kind of blocked call came, by a description that is not yet masked or safe to print. */
  kinds: Map<string, number>;
}

export const emptyTally = (): Tally => ({ calls: 0, blocked: 0, kinds: new Map() });

export function addToTally(tally: Tally, { verdict, block }: Outcome): void {
  tally.calls++;
  if (block === undefined) return;
  tally.blocked++;
  const { action, tool, findings } = redact(verdict);
  const kind = `${action === "ask" ? "not approved" : "denied"} (${tool}): ${statementsOf(findings)[0]?.summary}`;
  const count = tally.kinds.get(kind) ?? 0;
  if (count > 0 || tally.kinds.size < KINDS_KEPT) tally.kinds.set(kind, count + 1);
}
