import { show } from "../config/wording.ts";
import { isCatchAll } from "../match/glob.ts";
import type { Policy, Problem, Rule, Scope } from "../types.ts";
import { overlaps } from "./overlap.ts";
import { warning } from "./warning.ts";

/** Each of a project's rules is compared with each deny, so the work is bounded. */
const MAX_PAIRS = 250_000;

function placeOf({ surface, pattern, position }: Rule): string {
  return `${show(pattern)} in ${show(surface)}${position ? ` (${position.file}:${position.line})` : ""}`;
}

/** A project's rules that lift a deny of the global config, or would if it were not locked. */
export function liftedDenies(scope: Scope, { scopes, paths }: Policy, cwd: string | undefined): Problem[] {
  if (!scope.origin.startsWith("project")) return [];
  const global = scopes.filter(({ origin }) => origin === "global").flatMap(({ rules }) => rules);
  const denies = global.filter(({ action }) => action === "deny");
  const candidates = scope.rules.slice(0, MAX_PAIRS / (denies.length + 1));
  return candidates.flatMap((rule, at) => {
    if (rule.action === "deny") return [];
    const isSame = (a: Rule, b: Rule): boolean => a.surface === b.surface && a.pattern === b.pattern;
    const isRestated = (deny: Rule): boolean =>
      scope.rules.slice(at).some((own) => own.action === "deny" && isSame(own, deny));
    // What the global config itself excepts was never denied.
    const isExcepted = (deny: Rule): boolean =>
      global
        .slice(global.indexOf(deny))
        .some(
          (own) =>
            own.action !== "deny" && own.surface === deny.surface && (isCatchAll(own.pattern) || isSame(own, rule)),
        );
    const lifted = denies.filter((deny) => overlaps(deny, rule, paths, cwd) && !isRestated(deny) && !isExcepted(deny));
    const name = `${show(rule.pattern)} in ${show(rule.surface)}`;
    const open = lifted.filter(({ locked }) => !locked);
    const [first] = open;
    if (first) {
      const message = `${name} lifts the global deny ${placeOf(first)}${open.length > 1 ? `, and ${open.length - 1} more` : ""}`;
      return [
        warning(
          rule,
          "lifts-deny",
          message,
          'Narrow this rule or repeat the deny after it. To forbid this, give the deny "locked": true',
        ),
      ];
    }
    const locked = lifted.find(
      (deny) =>
        isSame(deny, rule) ||
        (isCatchAll(deny.pattern) && !global.some((own) => own.action !== "deny" && overlaps(own, rule, paths, cwd))),
    );
    return locked
      ? [
          warning(
            rule,
            "locked-deny",
            `${name} has no effect: the global deny ${placeOf(locked)} is locked`,
            "Remove it",
          ),
        ]
      : [];
  });
}
