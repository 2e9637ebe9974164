import { isCatchAll } from "../match/glob.ts";
import { matchesHost, namesOfHost, readHostPattern } from "../match/host-pattern.ts";
import { NETWORK } from "../surfaces.ts";
import type { Decision, HostQuery, Rule, Scope } from "../types.ts";
import { builtin, decidedBy, decideUncertain } from "./decision.ts";
import { deniesAll } from "./table.ts";

/** A host that no `network` rule matches. The rules of its tool or command decide alone. */
export const NO_HOST_RULE: Rule = builtin(NETWORK, "*", "allow");

/** Judges hosts by the `network` rules. Neither the fallback nor a preset has a say. */
export function hostJudge(scopes: readonly Scope[]): (query: HostQuery) => Decision {
  const stated = scopes.flatMap(({ rules }) => rules.filter(({ surface }) => surface === NETWORK));
  const cut = stated.findLastIndex(({ pattern }) => isCatchAll(pattern));
  const base = stated[cut] ?? NO_HOST_RULE;
  const entries = stated
    .slice(cut + 1)
    .map((rule) => ({ rule, pattern: readHostPattern(rule.pattern, rule.action === "allow") }))
    // Paths are not seen, so a rule with one restricts the whole host, and allows none of it.
    .filter(({ rule, pattern }) => rule.action !== "allow" || pattern.path === undefined);
  const specific = entries.map(({ rule }) => rule);

  return ({ host, port, unnamed }) => {
    if (unnamed) return decidedBy(deniesAll({ base, specific }) ? base : NO_HOST_RULE);
    if (host === undefined) return decideUncertain(base, specific);
    const names = namesOfHost(host);
    const matching = entries.filter(({ pattern }) => matchesHost(pattern, names));
    const last = matching.findLastIndex(({ pattern }) => pattern.port === undefined || pattern.port === port);
    const sure = matching[last]?.rule ?? base;
    const possible = port === undefined ? matching.slice(last + 1).map(({ rule }) => rule) : [];
    return possible.length > 0 ? decideUncertain(sure, possible) : decidedBy(sure);
  };
}
