import { isCatchAll } from "../match/glob.ts";
import type { Action, Decision, Rule } from "../types.ts";

export const STRICTNESS: Readonly<Record<Action, number>> = { allow: 0, ask: 1, deny: 2 };

export function builtin(surface: string, pattern: string, action: Action): Rule {
  return { surface, pattern, action, origin: "builtin" };
}

export function decidedBy(rule: Rule): Decision {
  return { action: rule.action, rule };
}

/** On a tie the specific rule decides, so that an approval of the catch-all's ask cannot answer it. */
export function stricter(first: Decision, second: Decision): Decision {
  if (first.action !== second.action) return STRICTNESS[second.action] > STRICTNESS[first.action] ? second : first;
  if (first.rule === second.rule && !second.needsHuman) return first;
  if (first.needsHuman !== second.needsHuman) return first.needsHuman ? first : second;
  return isCatchAll(first.rule.pattern) && !isCatchAll(second.rule.pattern) ? second : first;
}

/** For a value that meets `sure` unless it meets one of the later `possible` rules, which are in order. */
export function decideUncertain(sure: Rule, possible: readonly Rule[]): Decision {
  const denied = sure.action === "deny";
  if (denied && (isCatchAll(sure.pattern) || possible.every(({ action }) => action === "deny"))) return decidedBy(sure);
  const denial = denied ? sure : possible.findLast(({ action }) => action === "deny");
  if (denial) return { action: "ask", rule: denial, needsHuman: "might-be-denied" };
  if (sure.action === "ask" && !isCatchAll(sure.pattern)) return decidedBy(sure);
  return decidedBy(possible.findLast(({ action }) => action === "ask") ?? sure);
}

/** Lets the user's `<unresolved>` rule decide in place of `decision`. Its ask is no weaker than the one it replaces. */
export function overridden(decision: Decision, rule: Rule | undefined): Decision {
  if (!rule) return decision;
  const risky = rule.action === "ask" && (decision.action === "deny" || decision.needsHuman);
  return risky ? { action: "ask", rule, needsHuman: "might-be-denied" } : decidedBy(rule);
}
